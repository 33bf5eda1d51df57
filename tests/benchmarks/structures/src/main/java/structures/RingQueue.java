package structures;

/** A queue in a circular buffer. */
public final class RingQueue {
    private final int[] slots;
    private int head;
    private int tail;
    private int count;

    public RingQueue(int capacity) {
        if (capacity < 1) {
            throw new IllegalArgumentException("capacity");
        }
        slots = new int[capacity];
    }

    public boolean offer(int value) {
        if (count == slots.length) {
            return false;
        }
        slots[tail] = value;
        tail = (tail + 1) % slots.length;
        count++;
        return true;
    }

    public int take() {
        if (count == 0) {
            throw new IllegalStateException("empty");
        }
        int value = slots[head];
        head = (head + 1) % slots.length;
        count--;
        return value;
    }

    public int size() {
        return count;
    }
}
