package structures;

/** A stack of objects with a fixed capacity. */
public final class ArrayStack {
    private final Object[] items;
    private int top = -1;

    public ArrayStack(int capacity) {
        items = new Object[capacity];
    }

    public void push(Object item) {
        if (item == null) {
            throw new IllegalArgumentException("null");
        }
        if (isFull()) {
            throw new IllegalStateException("full");
        }
        items[++top] = item;
    }

    public Object pop() {
        if (isEmpty()) {
            throw new IllegalStateException("empty");
        }
        Object item = items[top];
        items[top] = null;
        top--;
        return item;
    }

    public Object peek() {
        return isEmpty() ? null : items[top];
    }

    public void clear() {
        for (int i = 0; i <= top; i++) {
            items[i] = null;
        }
        top = -1;
    }

    public boolean isEmpty() {
        return top == -1;
    }

    public boolean isFull() {
        return top == items.length - 1;
    }
}
