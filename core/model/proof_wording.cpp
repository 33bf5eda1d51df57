#include "core/model/proof_wording.h"

#include "core/model/tr.h"

namespace invar::wording {

QString status(Proof::Status status) {
    const PerEnum<Proof::Status, QString> words{
        {Tr::tr("unknown"), Tr::tr("proved"), Tr::tr("refuted")}};
    return words[status];
}

QString sign(Proof::Status status) {
    const PerEnum<Proof::Status, QString> signs{{"?", "✓", "✗"}};
    return signs[status];
}

QString grounds(const Invariant& invariant) {
    const Proof& proof = *invariant.proof;
    if (proof.status == Proof::Status::Refuted) {
        return Tr::tr("Add a test: %1").arg(invariant.counterexample);
    }
    if (proof.status == Proof::Status::Unknown) {
        return proof.reason;
    }
    return proof.assumptions.isEmpty() ? Tr::tr("For all inputs.")
                                       : Tr::tr("Given %1.").arg(proof.assumptions.join("; "));
}

QString proofSummary(const Method& method) {
    return Tr::tr("%1 proved, %2 refuted, %3 unknown")
        .arg(method.withProof(Proof::Status::Proved).size())
        .arg(method.withProof(Proof::Status::Refuted).size())
        .arg(method.withProof(Proof::Status::Unknown).size());
}

} // namespace invar::wording
