package structures;

/** A priority queue that gives the least number first. */
public final class BinaryHeap {
    private final int[] keys;
    private int count;

    public BinaryHeap(int capacity) {
        keys = new int[capacity];
    }

    public void insert(int key) {
        if (count == keys.length) {
            throw new IllegalStateException("full");
        }
        int hole = count++;
        while (hole > 0 && keys[(hole - 1) / 2] > key) {
            keys[hole] = keys[(hole - 1) / 2];
            hole = (hole - 1) / 2;
        }
        keys[hole] = key;
    }

    public int least() {
        if (count == 0) {
            throw new IllegalStateException("empty");
        }
        return keys[0];
    }

    public int removeLeast() {
        int least = least();
        int last = keys[--count];
        int hole = 0;
        while (hole < count / 2) {
            int child = 2 * hole + 1;
            if (child + 1 < count && keys[child + 1] < keys[child]) {
                child++;
            }
            if (keys[child] >= last) {
                break;
            }
            keys[hole] = keys[child];
            hole = child;
        }
        keys[hole] = last;
        return least;
    }

    public int size() {
        return count;
    }
}
