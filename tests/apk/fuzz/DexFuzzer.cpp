// A libFuzzer target; docs/code-coverage.md has the command.
#include "apk/Prober.h"
#include "apk/dex/Rewriter.h"
#include "base/Failure.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    try {
        atlas::Prober({"*"}, {"Camera"}).probe(QByteArray::fromRawData(data, static_cast<qsizetype>(size)));
        atlas::dex::halvedWithProbes(atlas::dex::DexFile({reinterpret_cast<const std::uint8_t*>(data), size}), {});
    } catch (const atlas::Failure&) {
        return 0;
    }
    return 0;
}
