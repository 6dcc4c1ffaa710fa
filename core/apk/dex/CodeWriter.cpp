#include "apk/dex/CodeWriter.h"

#include "apk/dex/Instructions.h"

#include <cstdlib>
#include <map>

namespace atlas::dex {
namespace {

constexpr std::uint32_t staticAccess = 0x8;

enum DebugOpcode : std::uint8_t {
    EndSequence,
    AdvancePc,
    AdvanceLine,
    StartLocal,
    StartLocalExtended,
    EndLocal,
    RestartLocal,
    SetFile = 9,
};

/// Parameters arrive in the last registers, so one more register moves them all up. This moves them back.
void moveParametersDown(const DexFile& file, const MethodDef& method, Writer& out)
{
    std::uint32_t target = 0;
    const auto move = [&](Opcode opcode) {
        out.u8(opcode);
        out.u8(target);
        out.u16(target + 1);
        target += opcode == MoveWideFrom16 ? 2 : 1;
    };
    if ((method.access & staticAccess) == 0) {
        move(MoveObjectFrom16);
    }
    for (const Index type : file.parameterTypes(file.protoOf(method.method))) {
        const std::string_view name = file.typeName(type);
        move(name.size() > 1 ? MoveObjectFrom16 : name == "J" || name == "D" ? MoveWideFrom16 : MoveFrom16);
    }
}

/// A const-string whose index has outgrown 16 bits becomes a jump of the same length, to a const-string/jumbo after the
/// body. So no other instruction moves.
void writeDetour(const CodeItem& code, const Reference& reference, Index string, Writer& body, Writer& detours)
{
    const std::uint32_t distance = (code.instructions.size() + detours.at() - body.at()) / 2;
    body.expectRoom(distance < 0x8000);
    body.u16(Goto16);
    body.u16(distance);
    detours.u8(ConstStringJumbo);
    detours.u8(code.instructions[reference.at - 1]);
    detours.u32(string);
    detours.u16(Goto32);
    detours.u32(-(distance + 1));
}

Writer movedInstructions(const CodeItem& code, const Tables& tables)
{
    Writer body;
    Writer detours;
    const auto copyUpTo = [&](std::size_t end) { body.put(code.instructions.first(end).subspan(body.at())); };
    for (const Reference& reference : referencesIn(code.instructions)) {
        const Index index = tables.moved(reference.table, reference.index);
        if (reference.table == Item::StringId && reference.size == 2 && index > 0xffff) {
            copyUpTo(reference.at - 2);
            writeDetour(code, reference, index, body, detours);
        } else {
            copyUpTo(reference.at);
            body.number(index, reference.size);
        }
    }
    copyUpTo(code.instructions.size());
    body.put(detours.bytes());
    return body;
}

void writeTries(Reader in, std::uint32_t count, const Tables& tables, std::uint32_t shift, Writer& out)
{
    in.align();
    Reader tries = in;
    in.take(std::size_t{count} * 8);

    const Offset listStart = in.at();
    Writer handlers;
    std::map<Offset, Offset> places;
    std::uint32_t left = in.uleb();
    for (handlers.uleb(left); left > 0; --left) {
        const Offset start = in.at();
        places[start - listStart] = handlers.at();
        const std::int64_t size = in.sleb();
        handlers.put(in.since(start));
        for (std::int64_t typed = std::abs(size); typed > 0; --typed) {
            handlers.uleb(tables.type(in.uleb()));
            handlers.uleb(in.uleb() + shift);
        }
        if (size <= 0) {
            handlers.uleb(in.uleb() + shift);
        }
    }

    out.align();
    for (; count > 0; --count) {
        out.u32(tries.u32() + shift);
        out.u16(tries.u16());
        const auto place = places.find(tries.u16());
        tries.require(place != places.end());
        out.u16(place->second);
    }
    out.put(handlers.bytes());
}

} // namespace

Prefix probeFor(const DexFile& file, const Tables& tables, const MethodDef& method, std::uint32_t number)
{
    constexpr std::uint32_t oneArgument = 0x1000;
    Writer out;
    out.u16(Const); // into v0
    out.u32(number);
    out.u16(InvokeStatic | oneArgument);
    out.u16(tables.hit);
    out.u16(0);
    const CodeItem code = file.code(method.code);
    const bool hasLocal = code.registers > code.ins;
    if (!hasLocal) {
        moveParametersDown(file, method, out);
    }
    file.readerAt(method.code).require(out.fits());
    return {std::move(out.bytes()), hasLocal ? 0U : 1U};
}

void writeDebugInfo(Reader in, const Tables& tables, std::uint32_t shift, Writer& out)
{
    const auto copyNumber = [&] {
        const Offset start = in.at();
        const std::uint32_t value = in.uleb();
        out.put(in.since(start));
        return value;
    };
    const auto copyIndex = [&](const Shift& table) { out.uleb(table(in.uleb() - 1) + 1); };
    copyNumber();
    for (std::uint32_t parameters = copyNumber(); parameters > 0; --parameters) {
        copyIndex(tables.string);
    }
    if (shift > 0) {
        out.u8(AdvancePc);
        out.uleb(shift);
    }
    for (;;) {
        const std::uint32_t opcode = in.u8();
        out.u8(opcode);
        if (opcode == EndSequence) {
            return;
        }
        if (opcode <= RestartLocal) {
            copyNumber();
        }
        if (opcode == StartLocal || opcode == StartLocalExtended) {
            copyIndex(tables.string);
            copyIndex(tables.type);
        }
        if (opcode == StartLocalExtended || opcode == SetFile) {
            copyIndex(tables.string);
        }
    }
}

void writeCode(const DexFile& file, const Tables& tables, const CodeItem& code, const Prefix& prefix, Offset debugInfo,
               Writer& out)
{
    Writer body = movedInstructions(code, tables);
    out.expectRoom(body.fits());
    out.u16(code.registers + prefix.extraRegisters);
    out.u16(code.ins);
    out.u16(code.outs == 0 && prefix.units() > 0 ? 1 : code.outs);
    out.u16(code.tryCount);
    out.u32(debugInfo);
    out.u32(prefix.units() + body.at() / 2);
    out.put(prefix.instructions);
    out.put(body.bytes());
    if (code.tryCount > 0) {
        writeTries(file.readerAt(code.end), code.tryCount, tables, prefix.units(), out);
    }
}

} // namespace atlas::dex
