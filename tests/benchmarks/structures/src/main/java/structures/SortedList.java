package structures;

/** Numbers in ascending order. */
public final class SortedList {
    private final int[] values;
    private int count;

    public SortedList(int capacity) {
        values = new int[capacity];
    }

    public void add(int value) {
        if (count == values.length) {
            throw new IllegalStateException("full");
        }
        int place = count;
        while (place > 0 && values[place - 1] > value) {
            values[place] = values[place - 1];
            place--;
        }
        values[place] = value;
        count++;
    }

    public int get(int index) {
        if (index < 0 || index >= count) {
            throw new IndexOutOfBoundsException("index");
        }
        return values[index];
    }

    public int indexOf(int value) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (values[middle] == value) {
                return middle;
            }
            if (values[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return -1;
    }

    public int removeLast() {
        if (count == 0) {
            throw new IllegalStateException("empty");
        }
        return values[--count];
    }
}
