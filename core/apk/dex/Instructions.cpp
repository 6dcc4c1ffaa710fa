#include "apk/dex/Instructions.h"

namespace atlas::dex {
namespace {

/// The length of each instruction in 16-bit units, by opcode.
constexpr std::string_view unitsByOpcode = "1123123123111111" // 00
                                           "1112322352232112" // 10
                                           "2122333112333222" // 20
                                           "2222222222222211" // 30
                                           "1111222222222222" // 40
                                           "2222222222222222" // 50
                                           "2222222222222233" // 60
                                           "3331333331111111" // 70
                                           "1111111111111111" // 80
                                           "2222222222222222" // 90
                                           "2222222222222222" // a0
                                           "1111111111111111" // b0
                                           "1111111111111111" // c0
                                           "2222222222222222" // d0
                                           "2221111111111111" // e0
                                           "1111111111443322";

/// The table of the index that follows the opcode; Header for none.
constexpr Item tableUsedBy(std::uint32_t opcode)
{
    const auto within = [opcode](std::uint32_t first, std::uint32_t last) { return first <= opcode && opcode <= last; };
    if (within(0x1a, 0x1b)) {
        return Item::StringId;
    }
    if (opcode == 0x1c || within(0x1f, 0x20) || within(0x22, 0x25)) {
        return Item::TypeId;
    }
    if (within(0x52, 0x6d)) {
        return Item::FieldId;
    }
    if (within(0x6e, 0x72) || within(0x74, 0x78) || within(0xfa, 0xfb)) {
        return Item::MethodId;
    }
    return opcode == 0xff ? Item::ProtoId : Item::Header;
}

/// Switch tables and array data lie among the instructions, dressed as a nop.
std::uint64_t unitsAt(ByteSpan rest)
{
    constexpr std::size_t shortestPayload = 4;
    constexpr std::size_t shortestArrayData = 8;
    Reader in(rest, 0);
    const std::uint32_t first = in.u16();
    if (first == 0x0100 && rest.size() >= shortestPayload) {
        return in.u16() * 2 + 4;
    }
    if (first == 0x0200 && rest.size() >= shortestPayload) {
        return in.u16() * 4 + 2;
    }
    if (first == 0x0300 && rest.size() >= shortestArrayData) {
        const std::uint64_t width = in.u16();
        return (width * in.u32() + 1) / 2 + 4;
    }
    return unitsByOpcode[first & 0xffU] - '0';
}

} // namespace

std::vector<Reference> referencesIn(ByteSpan instructions)
{
    std::vector<Reference> references;
    const auto add = [&](Item table, Offset at, std::uint32_t size) {
        references.push_back({table, Reader(instructions, at).number(size), at, size});
    };
    for (Offset at = 0; at < instructions.size();) {
        const std::uint64_t units = unitsAt(instructions.subspan(at));
        if (units * 2 > instructions.size() - at) {
            break;
        }
        const std::uint8_t opcode = instructions[at];
        if (const Item table = tableUsedBy(opcode); table != Item::Header) {
            add(table, at + 2, opcode == ConstStringJumbo ? 4 : 2);
            if (units == 4) { // Only invoke-polymorphic is so long, and it ends with a prototype.
                add(Item::ProtoId, at + 6, 2);
            }
        }
        at += units * 2;
    }
    return references;
}

} // namespace atlas::dex
