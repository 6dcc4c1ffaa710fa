#include "workspace/RunSetup.h"

#include "base/Failure.h"
#include "base/Text.h"

#include <algorithm>

namespace atlas {

Setup plannedSetup(const command::Start& start, const Setup* earlier)
{
    const RunOptions& options = start.options;
    const Target& target = start.target;
    Setup setup =
        earlier != nullptr ? *earlier : Setup{.limits = {.mode = Mode::Test}, .dictionary = builtInDictionary()};
    if (!target.package.isEmpty() || !target.apk.isEmpty() || !target.demo.isEmpty()) {
        setup.demo = target.demo;
    } else if (earlier == nullptr) {
        throw badInput(tr("No app was chosen."), tr("Give --package, --apk or --demo."));
    }
    setup.simulated = !setup.demo.isEmpty();
    if (options.strategy && *options.strategy != setup.strategy) {
        setup.strategy = *options.strategy;
        setup.identity = setup.strategy == Strategy::Adaptive ? IdentityRule::Adaptive : IdentityRule::Thesis;
    }
    setup.identity = options.identity.value_or(setup.identity);
    setup.similarity = options.similarity.value_or(setup.similarity);
    setup.order = options.order.value_or(setup.order);
    setup.strength = options.strength.value_or(setup.strength);
    setup.seed = options.seed.value_or(setup.seed);
    setup.dictionary = options.dictionary.value_or(setup.dictionary);
    // A session may come from anybody, and must not choose a program to run on this computer.
    setup.profile.resetCommand.clear();
    setup.profile = options.profile.value_or(setup.profile);
    setup.limits.allowRisky = options.allowRisky;
    setup.reset = options.reset.value_or(setup.simulated ? Reset::Clear : Reset::Keep);

    for (const DomainChoice& choice : setup.profile.domains) {
        if (setup.dictionary.find(choice.domain) == nullptr) {
            throw badInput(tr("The profile gives %1 the domain '%2', which the dictionary lacks.")
                               .arg(describe(choice.target), choice.domain));
        }
    }
    return setup;
}

Setup setupOn(std::span<const DeviceInfo> devices, Setup planned, const RunOptions& options)
{
    const bool physical = std::ranges::any_of(devices, &DeviceInfo::physical);
    planned.limits.mode = options.mode.value_or(physical ? Mode::Browse : planned.limits.mode);
    planned.physical |= physical;
    planned.typesUnicode = std::ranges::all_of(devices, &DeviceInfo::typesUnicode);
    return planned;
}

void loadSecrets(const Profile& profile, Secrets& secrets)
{
    for (const QString& name : secretNames(profile)) {
        if (!secrets.has(name)) {
            secrets.add(name, qEnvironmentVariable(name.toUtf8().constData()));
        }
        if (!secrets.has(name)) {
            throw badInput(tr("The profile needs the secret %1.").arg(name),
                           tr("Set the environment variable of that name."));
        }
    }
}

} // namespace atlas
