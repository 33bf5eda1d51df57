// Runs the program that its arguments name. When that ends, or on SIGTERM, it kills every process
// that the program started, also one that left its session as daemons do.

#include <csignal>
#include <cstdio>
#include <fstream>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace {

constexpr int notStarted = 127;

[[noreturn]] void become(char** words, const sigset_t& blocked) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    sigprocmask(SIG_UNBLOCK, &blocked, nullptr);
    execvp(words[0], words);
    std::perror(words[0]);
    _exit(notStarted);
}

/// As waitpid gives it. It is that of a killed process if the keeper was told to stop.
int awaitStatus(pid_t program, const sigset_t& awaited) {
    while (sigwaitinfo(&awaited, nullptr) != SIGTERM) {
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended == program) {
                return status;
            }
        }
    }
    return SIGKILL;
}

/// Returns whether there were any. Their own children then pass to the keeper.
bool killChildren() {
    std::ifstream children("/proc/thread-self/children");
    bool hadAny = false;
    for (pid_t child = 0; children >> child; hadAny = true) {
        kill(child, SIGKILL);
    }
    return hadAny;
}

} // namespace

int main(int /*count*/, char** words) {
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGTERM);
    sigaddset(&awaited, SIGCHLD);
    sigprocmask(SIG_BLOCK, &awaited, nullptr);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    const pid_t program = fork();
    if (program == 0) {
        become(words + 1, awaited);
    }
    if (program < 0) {
        std::perror(words[1]);
        return notStarted;
    }
    const int status = awaitStatus(program, awaited);
    while (killChildren()) {
        wait(nullptr);
    }
    if (!WIFEXITED(status)) {
        raise(SIGKILL);
    }
    return WEXITSTATUS(status);
}
