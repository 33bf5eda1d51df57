package structures;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

/** Runs a test with several capacities, each with random numbers of its own. */
@RunWith(Parameterized.class)
public abstract class Rounds {
    static final int STEPS = 60;

    @Parameterized.Parameter public int capacity;
    private Random random;

    @Parameterized.Parameters
    public static List<Integer> capacities() {
        List<Integer> capacities = new ArrayList<>();
        for (int capacity = 1; capacity <= 24; capacity++) {
            capacities.add(capacity);
        }
        return capacities;
    }

    int below(int limit) {
        random = random == null ? new Random(capacity * 7919L) : random;
        return random.nextInt(limit);
    }

    int number() {
        return below(2001) - 1000;
    }

    /** Mostly true in the first half, so that a structure fills up and runs empty again. */
    boolean grows(int step) {
        return below(100) < (step < STEPS / 2 ? 80 : 25);
    }
}
