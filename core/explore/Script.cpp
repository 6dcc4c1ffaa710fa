#include "explore/Script.h"

#include "model/Runs.h"

namespace atlas {

Script scriptUpTo(const Model& model, int step)
{
    Script script;
    for (const int each : runUpTo(model, step)) {
        const Passage& passage = model.passage(each);
        if (passage.attempt < 0) {
            continue;
        }
        const Step& done = model.steps()[each];
        const bool refused = passage.to == passage.from && !done.notice.isEmpty() &&
                             !model.attempt(each).message.isEmpty() && !done.noticeInput.isEmpty();
        const bool idle = done.kind == ActionKind::Scroll ||
                          (done.result != Step::Result::Done && done.result != Step::Result::Diverted);
        if (each == step || !(refused || idle)) {
            script.steps.push_back(repeatOf(model, each));
        }
    }
    return script;
}

} // namespace atlas
