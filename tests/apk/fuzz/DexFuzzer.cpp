// A libFuzzer target; docs/code-coverage.md has the command.
#include "apk/Prober.h"
#include "base/Failure.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    try {
        atlas::Prober({"*"}, {"Camera"}).probe(QByteArray::fromRawData(data, static_cast<qsizetype>(size)));
    } catch (const atlas::Failure&) {
        return 0;
    }
    return 0;
}
