#include "core/model/failure.h"

namespace invar {

Failure::Failure(Problem problem)
    : m_problem(std::move(problem)), m_what((m_problem.cause + '\n' + m_problem.log).toUtf8()) {}

} // namespace invar
