#include "tests/support/history.h"

#include "tests/support/python.h"

namespace invar::testing {

QStringList commitFareHistory(const Project& project) {
    const auto fare = [](const QString& price) {
        return module("fares.py", "def fare(km):\n    price = " + price
                                      + "\n    return price\nclass Zone:\n    def of(self, km):\n  "
                                        "      return fare(km) // 3\n");
    };
    const auto tests = [](const QString& more) {
        return module("test_fares.py",
                      "import fares\ndef test_short(): [fares.Zone().of(km) for km in range(12)]\n"
                      "def test_long(): assert all(fares.fare(km) > 0 for km in range(20, 40))\n"
                      "def test_free(): assert fares.fare(0) == 0\n"
                          + more);
    };
    const Files settings{
        {".invar.toml", "setup = \"test ! -e broken\"\n" + pythonProject().first()}};
    return {project.commit(settings + fare("max(km - 3, 0)") + tests({}), "Start"),
            project.commit(fare("max(0, km - 3)"), "Tidy"),
            project.commit({{"broken", "yes"}}, "Break the build"),
            project.commit({{"broken", ""}}, "Mend the build"),
            project.commit(fare("km - 3"), "Simplify <b>"),
            project.commit(tests("def test_far(): fares.fare(99)\n"), "Test more")};
}

} // namespace invar::testing
