#include "core/review/trace_inference.h"
#include "tests/support/model_trace.h"

#include <QBuffer>
#include <QRandomGenerator>

#include <benchmark/benchmark.h>
#include <ctime>
#include <zlib.h>

using namespace invar;
using namespace invar::testing;

namespace {

/// A bounded stack that logs what it is offered. No two calls are alike, so none is dropped as a
/// repeat.
ModelCall offer(QRandomGenerator& random) {
    const qint64 depth = random.bounded(0, 17);
    Integers items(16);
    std::generate_n(items.begin(), depth, [&] { return random.bounded(1, 1000); });
    const qint64 item = random.bounded(1, 1'000'000);
    const qint64 offered = depth + random.bounded(0, 100'000);
    const QString label = "item " + QString::number(random.bounded(0, 1'000'000));
    const ModelState before{{"this.items", items},
                            {"this.depth", depth},
                            {"this.offered", offered},
                            {"this.refused", offered - depth},
                            {"this.last", QString("none")}};
    ModelCall call{before, before, depth == 16 ? 1 : 2};
    call.entry.insert({{"item", item}, {"label", label}, {"weight", random.generateDouble()}});
    call.exit.insert({{"return", depth < 16}, {"this.offered", offered + 1}, {"this.last", label}});
    if (depth == 16) {
        call.exit.insert("this.refused", offered - depth + 1);
    } else {
        items[depth] = item;
        call.exit.insert({{"this.items", items}, {"this.depth", depth + 1}});
    }
    return call;
}

QByteArray generatedTrace(qint64 calls, QRandomGenerator& random) {
    ModelCalls model(calls);
    std::ranges::generate(model, [&] { return offer(random); });
    return gzipped(daikonTraceOf(model));
}

void unpack(QByteArray packed) {
    constexpr int gzipWindow = 15 + 16;
    std::vector<Bytef> buffer(1 << 18);
    z_stream stream{};
    inflateInit2(&stream, gzipWindow);
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    do {
        stream.next_out = buffer.data();
        stream.avail_out = static_cast<uInt>(buffer.size());
    } while (inflate(&stream, Z_NO_FLUSH) == Z_OK);
    inflateEnd(&stream);
}

void inferFrom(QByteArray packed) {
    QBuffer file(&packed);
    file.open(QIODevice::ReadOnly);
    trace::daikon::Program program;
    trace::daikon::readFile(file, "generated", program);
    benchmark::DoNotOptimize(review::inferPoints(program.finish()));
}

/// Of all threads.
double cpuTimeOf(void (*task)(QByteArray), const QByteArrayList& traces) {
    const std::clock_t start = std::clock();
    std::ranges::for_each(traces, task);
    return static_cast<double>(std::clock() - start);
}

/// The argument is a number of calls. Each time is the least of the same iterations, as a busy
/// machine only ever adds to one. Ten short traces are timed as one, since a short run would find
/// a quiet moment more easily than the long one.
void inference(benchmark::State& state) {
    constexpr int parts = 10;
    QRandomGenerator random(1);
    const QByteArrayList whole{generatedTrace(state.range(), random)};
    QByteArrayList tenths(parts);
    std::ranges::generate(tenths, [&] { return generatedTrace(state.range() / parts, random); });
    double ofWhole = qInf();
    double ofTenth = qInf();
    double ofUnpacking = qInf();
    while (state.KeepRunning()) {
        ofWhole = std::min(ofWhole, cpuTimeOf(inferFrom, whole));
        ofTenth = std::min(ofTenth, cpuTimeOf(inferFrom, tenths) / parts);
        ofUnpacking = std::min(ofUnpacking, cpuTimeOf(unpack, whole));
    }
    state.counters["us_per_call"] =
        1e6 * ofWhole / CLOCKS_PER_SEC / static_cast<double>(state.range());
    state.counters["to_a_tenth"] = ofWhole / ofTenth;
    state.counters["to_zlib"] = ofWhole / ofUnpacking;
}

} // namespace

BENCHMARK(inference)->Arg(10'000)->Arg(100'000)->Iterations(10)->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();
