package structures;

import java.util.Arrays;

/** A list of numbers that grows as it must. */
public final class IntVector {
    private int[] elements = new int[2];
    private int length;

    public void append(int element) {
        if (length == elements.length) {
            elements = Arrays.copyOf(elements, 2 * length);
        }
        elements[length++] = element;
    }

    public int get(int index) {
        check(index);
        return elements[index];
    }

    public void set(int index, int element) {
        check(index);
        elements[index] = element;
    }

    public void removeAt(int index) {
        check(index);
        length--;
        System.arraycopy(elements, index + 1, elements, index, length - index);
        elements[length] = 0;
    }

    public int length() {
        return length;
    }

    private void check(int index) {
        if (index < 0 || index >= length) {
            throw new IndexOutOfBoundsException("index");
        }
    }
}
