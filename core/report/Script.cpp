#include "report/Script.h"

#include "report/Wording.h"

namespace atlas {

QString scriptString(const QString& text)
{
    QString literal = "'";
    for (const QChar character : text) {
        const bool plain = character.unicode() < 0x80 && (character.isLetterOrNumber() || character == ' ');
        literal += plain ? character : QString("\\u%1").arg(int{character.unicode()}, 4, 16, QChar('0'));
    }
    return literal + '\'';
}

QString scriptVariable(const Atlas& atlas, InputRef input)
{
    const Screen& screen = *atlas.screens[input.screen];
    return QString("%1_%2_%3").arg(screen.id, identifier(screen.inputs[input.input].id)).arg(input.input + 1);
}

QString scriptClass(const Atlas& atlas, InputRef input, int inputClass)
{
    return scriptString(atlas.screens[input.screen]->inputs[input.input].classes[inputClass].name);
}

QString scriptCondition(const Atlas& atlas, const TransitionGuard& guard)
{
    QStringList terms;
    for (const auto& term : guard.anyOf) {
        if (term.empty()) {
            return {};
        }
        QStringList conditions;
        for (const Condition& condition : term) {
            QStringList tests;
            for (const int inputClass : condition.classes) {
                tests << scriptVariable(atlas, condition.input) +
                             " == " + scriptClass(atlas, condition.input, inputClass);
            }
            conditions << (tests.size() == 1 ? tests.first() : '(' + tests.join(" || ") + ')');
        }
        terms << conditions.join(" && ");
    }
    return terms.join(" || ");
}

std::set<InputRef> guardedInputs(const Atlas& atlas)
{
    std::set<InputRef> inputs;
    for (const auto& screen : atlas.screens) {
        for (const Transition& transition : screen->transitions) {
            for (const auto& term : transition.guard.anyOf) {
                for (const Condition& condition : term) {
                    inputs.insert(condition.input);
                }
            }
        }
    }
    return inputs;
}

} // namespace atlas
