#pragma once

#include "apk/dex/Bytes.h"

#include <string>

/// The format is described at https://source.android.com/docs/core/runtime/dex-format, whose terms are used here.
namespace atlas::dex {

inline constexpr Offset headerSize = 0x70;
inline constexpr Offset fileSizeAt = 32;

enum class Item : std::uint16_t {
    Header,
    StringId,
    TypeId,
    ProtoId,
    FieldId,
    MethodId,
    ClassDef,
    CallSiteId,
    MethodHandle,
    MapList = 0x1000,
    TypeList,
    AnnotationSetRefList,
    AnnotationSet,
    ClassData = 0x2000,
    Code,
    StringData,
    DebugInfo,
    Annotation,
    EncodedArray,
    AnnotationsDirectory,
};

struct Section {
    Item item = Item::Header;
    std::uint32_t count = 0;
    Offset offset = 0;
};

struct StringData {
    std::uint32_t utf16Length = 0;
    std::string_view text; ///< Modified UTF-8.
};

struct ProtoId {
    Index shorty = 0;
    Index returnType = 0;
    Offset parameters = 0;
};

/// A field or a method.
struct MemberId {
    Index owner = 0;
    Index type = 0; ///< A method's prototype.
    Index name = 0;
};

struct MethodDef {
    Index method = 0;
    std::uint32_t access = 0;
    Offset code = 0;
};

struct ClassDef {
    Index type = 0;
    std::uint32_t access = 0;
    Index superclass = 0;
    Offset interfaces = 0;
    Index sourceFile = 0;
    Offset annotations = 0;
    Offset data = 0;
    Offset staticValues = 0;

    std::uint32_t staticFieldCount = 0;
    std::uint32_t instanceFieldCount = 0;
    std::uint32_t directMethodCount = 0;
    ByteSpan fields;
    std::vector<MethodDef> methods; ///< The direct ones first.
};

struct CodeItem {
    std::uint32_t registers = 0;
    std::uint32_t ins = 0;
    std::uint32_t outs = 0;
    std::uint32_t tryCount = 0;
    Offset debugInfo = 0;
    ByteSpan instructions;
    Offset end = 0; ///< Of the instructions.
};

/// The tables of a dex file, whose bytes must outlive it. Every access is checked, and damage is BadInput.
struct DexFile {
    explicit DexFile(ByteSpan file);

    Reader readerAt(Offset offset) const { return {bytes, offset}; }

    /// Empty when the file has no such items.
    Section section(Item item) const;

    std::string_view string(Index index) const { return checked(strings, index).text; }
    std::string_view typeName(Index index) const { return string(checked(types, index)); }
    const MemberId& method(Index index) const { return checked(methods, index); }
    std::vector<Index> parameterTypes(const ProtoId& proto) const;
    const ProtoId& protoOf(Index methodIndex) const { return checked(protos, method(methodIndex).type); }

    /// As in "(ILjava/lang/String;)V".
    std::string descriptorOf(Index methodIndex) const;

    CodeItem code(Offset offset) const;

    /// 0 when the file does not say.
    std::uint32_t firstLineOf(const CodeItem& item) const;

    /// The strings, and the names of the types, fields and methods, that the instructions refer to.
    std::vector<std::string_view> namesUsedBy(const CodeItem& item) const;

    ByteSpan bytes;
    std::vector<Section> sections;
    std::vector<StringData> strings;
    std::vector<Index> types;
    std::vector<ProtoId> protos;
    std::vector<MemberId> fields;
    std::vector<MemberId> methods;
    std::vector<ClassDef> classes;

private:
    template <typename Entry>
    const Entry& checked(const std::vector<Entry>& table, Index index) const
    {
        if (index >= table.size()) {
            damagedAt(headerSize);
        }
        return table[index];
    }
};

} // namespace atlas::dex
