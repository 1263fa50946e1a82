// What libFuzzer calls. MURMR_PARSER names the parser, and its seeds are written into the first argument,
// the folder of inputs. Without MURMR_PARSER, the program lists the names.

#include "core/base/output_file.h"
#include "core/base/problem.h"
#include "tests/fuzz/soundness.h"
#include "tests/fuzz/targets.h"

#include <QFileInfo>

#include <cstdio>
#include <cstdlib>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names.

extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    using namespace murmr;
    const QString parser = qEnvironmentVariable("MURMR_PARSER");
    if (!fuzz::parsers().contains(parser) || *count < 2) {
        for (const auto& known : fuzz::parsers()) {
            std::puts(qPrintable(known.first));
        }
        std::exit(parser.isEmpty() ? 0 : 2);
    }
    const QString folder = QString::fromLocal8Bit((*arguments)[1]);
    for (int index = 0; const QByteArray& seed : fuzz::seedsOf(parser)) {
        if (QFileInfo(folder).isDir()) {
            writeWholeFile(folder + "/seed-" + QString::number(index++),
                           [&](QIODevice& file) { writeBytes(file, seed); });
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    using namespace murmr;
    static const fuzz::Parser& parse = fuzz::parsers().at(qEnvironmentVariable("MURMR_PARSER"));
    try {
        parse(QByteArray(bytes, static_cast<qsizetype>(size)));
    } catch (const InputError& error) {
        fuzz::require(!error.problem().what.isEmpty(), "a refusal has a reason");
    }
    return 0;
}

// NOLINTEND(readability-identifier-naming)
