package invar.launcher;

/** TestNG, or one generation of JUnit. Only the one that the project uses is ever loaded. */
interface Framework {
    /** Runs the class's tests that the plan wants. A class without tests is passed over. */
    void run(Class<?> testClass);

    /** Whether each test's instance is constructed just before the test is announced. */
    boolean constructsBeforeAnnouncing();
}
