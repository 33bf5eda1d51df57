package structures;

/** Union and find, with path compression and ranks. */
public final class DisjointSets {
    private final int[] parent;
    private final int[] rank;

    public DisjointSets(int size) {
        parent = new int[size];
        rank = new int[size];
        for (int i = 0; i < size; i++) {
            parent[i] = i;
        }
    }

    public int find(int element) {
        if (parent[element] == element) {
            return element;
        }
        int root = find(parent[element]);
        parent[element] = root;
        return root;
    }

    public boolean union(int first, int second) {
        int left = find(first);
        int right = find(second);
        if (left == right) {
            return false;
        }
        if (rank[left] < rank[right]) {
            parent[left] = right;
            return true;
        }
        parent[right] = left;
        if (rank[left] == rank[right]) {
            rank[left]++;
        }
        return true;
    }
}
