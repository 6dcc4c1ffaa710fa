#include "domains/Samples.h"

#include <QRegularExpression>

#include <vector>

namespace atlas {
namespace {

constexpr int sampleLengthLimit = 300;

struct SampleShape {
    SampleShape(const char* name, const QString& pattern)
        : domain(name),
          form(QRegularExpression::anchoredPattern(R"((?:(?:e\.?g|ex|ej|z\.? ?b|örn)[.:, ]+)?(?:)" + pattern + ')'),
               QRegularExpression::CaseInsensitiveOption)
    {
    }

    QString domain;
    QRegularExpression form;
};

} // namespace

QString domainOfSample(const QString& text)
{
    static const std::vector<SampleShape> shapes{
        {"email", R"([^\s@]+@[^\s@]+\.\w+)"},
        {"url", R"((https?://|www\.)\S*|[\w.-]+\.(com|org|net|io)(/\S*)?|\d{1,3}(\.\d{1,3}){3}(:\d+)?)"},
        {"file-path", R"((/|file://|content://)[\w.-]*/.*)"},
        {"date", R"([\d_dmyajtg]{1,4} ?([-/.]) ?[\d_dmyajtg]{1,3} ?\1 ?[\d_dmyajtg]{2}([\d_yaj]{2})?)"},
        {"time", R"([\d_h-]{1,2}:[\d_m-]{2}(:[\d_s]{2})?( ?[ap]m)?)"},
        {"card-number", R"(([\dx*#]{4}[ -]){3}[\dx*#]{4})"},
        {"id-number", R"([\dx_#]{3}([.-])([\dx_#]{3}\.[\dx_#]{3}-[\dx_#]{2}|[\dx_#]{2}-[\dx_#]{4}))"},
        {"postal-code", R"([\dx_#]{5}-[\dx_#]{3,4})"},
        {"amount", R"((\p{Sc}|R\$) ?[\d.,]*|[\d.,]+ ?\p{Sc})"},
        {"decimal", R"(-?\d+[.,]\d+)"},
        {"phone", R"(\+\d[\dx_#() -]*|\(?[\dx_#]{2,4}\)?[ -]?[\dx_#]{3,5}[ -]?[\dx_#]{4})"},
        {"integer", R"(-?\d{1,6})"},
    };
    const QString sample = text.trimmed();
    if (sample.isEmpty() || sample.size() > sampleLengthLimit) {
        return {};
    }
    for (const SampleShape& shape : shapes) {
        if (shape.form.match(sample).hasMatch()) {
            return shape.domain;
        }
    }
    return {};
}

InputTypeMeaning meaningOfInputType(int inputType)
{
    constexpr int classAndVariation = 0xfff;
    constexpr int decimalFlag = 0x2000;
    switch (inputType & classAndVariation) {
    case 0x11:
        return {"url"};
    case 0x21:
    case 0xd1:
        return {"email"};
    case 0x61:
        return {"person-name"};
    case 0x71:
        return {"address"};
    case 0x81:
    case 0xe1:
        return {.domain = "password", .hidden = true};
    case 0xb1:
        return {"search"};
    case 0x02:
        return {.domain = (inputType & decimalFlag) != 0 ? "decimal" : "integer", .numeric = true};
    case 0x12:
        return {.domain = "pin", .numeric = true, .hidden = true};
    case 0x03:
        return {"phone"};
    case 0x04:
    case 0x14:
        return {"date"};
    case 0x24:
        return {"time"};
    default:
        return {};
    }
}

} // namespace atlas
