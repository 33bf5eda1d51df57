package structures;

/** A stack of numbers in linked nodes. */
public final class LinkedStack {
    private static final class Node {
        final int value;
        final Node below;

        Node(int value, Node below) {
            this.value = value;
            this.below = below;
        }
    }

    private Node top;

    public void push(int value) {
        top = new Node(value, top);
    }

    public int pop() {
        if (top == null) {
            throw new IllegalStateException("empty");
        }
        int value = top.value;
        top = top.below;
        return value;
    }

    public boolean isEmpty() {
        return top == null;
    }
}
