#include "session/Merge.h"

#include "base/Failure.h"
#include "base/Hash.h"
#include "base/Text.h"
#include "model/Cartographer.h"
#include "session/Database.h"
#include "session/Journal.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <algorithm>
#include <unordered_set>

namespace atlas {
namespace {

template <typename Item>
bool listed(const std::vector<Item>& items, const Item& item)
{
    return std::ranges::find(items, item) != items.end();
}

/// Adds the items about something new. False when one says otherwise about something known.
template <typename Item, typename Subject>
bool addNew(std::vector<Item>& items, const std::vector<Item>& more, Subject Item::* subject)
{
    const std::vector<Item> known = items;
    bool agree = true;
    for (const Item& item : more) {
        if (std::ranges::find(known, item.*subject, subject) == known.end()) {
            items.push_back(item);
        } else {
            agree &= listed(known, item);
        }
    }
    return agree;
}

template <typename List>
bool adoptIfEmpty(List& list, const List& other)
{
    list = list.empty() ? other : list;
    return other.empty() || list == other;
}

/// False when the profiles contradict each other. Resuming must not touch what any of the runs was kept from.
bool joinProfiles(Profile& profile, const Profile& other)
{
    std::erase_if(profile.rules, [&](const Rule& rule) { return rule.allow && !listed(other.rules, rule); });
    for (const Rule& rule : other.rules) {
        if (!rule.allow && !listed(profile.rules, rule)) {
            profile.rules.push_back(rule);
        }
    }
    bool agree = adoptIfEmpty(profile.login, other.login);
    agree &= adoptIfEmpty(profile.resetCommand, other.resetCommand);
    agree &= addNew(profile.pins, other.pins, &Pin::target);
    agree &= addNew(profile.domains, other.domains, &DomainChoice::target);
    agree &= addNew(profile.screens, other.screens, &ScreenSampling::screen);
    return agree;
}

/// A class that both have keeps the values of both, so that every row that was run still has its class.
Dictionary joinDictionaries(const Dictionary& first, Dictionary other)
{
    for (Domain& domain : other.domains) {
        const Domain* same = first.find(domain.name);
        for (const ValueClass& known : same != nullptr ? std::span(same->classes) : std::span<const ValueClass>()) {
            for (ValueClass& added : domain.classes) {
                if (added.name.compare(known.name, Qt::CaseInsensitive) == 0) {
                    added = {known.name, known.valid, known.values + added.values};
                    added.values.removeDuplicates();
                }
            }
        }
    }
    return overlay(first, other);
}

/// Without verdicts, which name views that have yet to be copied.
Setup joinSetups(std::deque<Journal>& sources, QStringList& notes)
{
    const Journal& first = sources.front();
    Setup setup = first.setup();
    setup.verdicts.clear();
    bool rulesDiffer = false;
    for (const Journal& source : sources) {
        const Setup& other = source.setup();
        if (other.package != setup.package) {
            throw badInput(tr("%1 is a session of %2, but %3 is one of %4.")
                               .arg(first.path(), setup.package, source.path(), other.package),
                           tr("Only sessions of one app can be merged."));
        }
        if (other.strategy != setup.strategy || other.identity != setup.identity) {
            notes << tr("%1 has another strategy or identity rule. Its steps are read with those of %2.")
                         .arg(source.path(), first.path());
        }
        if (!joinProfiles(setup.profile, other.profile)) {
            notes << tr("Where the profile of %1 contradicts an earlier session's, the earlier one is kept.")
                         .arg(source.path());
        }
        rulesDiffer |= other.profile.rules != first.setup().profile.rules;
        setup.dictionary = joinDictionaries(setup.dictionary, other.dictionary);
        setup.physical |= other.physical;
        setup.simulated |= other.simulated;
        setup.typesUnicode &= other.typesUnicode;
        setup.strength = std::max(setup.strength, other.strength);
        setup.limits.mode = std::max(setup.limits.mode, other.limits.mode);
        setup.limits.allowRisky |= other.limits.allowRisky;
    }
    if (rulesDiffer) {
        notes << tr("The sessions have different rules. Every deny rule is kept, and only the allow rules that all "
                    "share; --resume with --profile replaces them.");
    }
    return setup;
}

void forEachView(Step& step, const std::function<void(ViewId&)>& visit)
{
    visit(step.before);
    std::ranges::for_each(step.glimpses, visit);
    visit(step.after);
}

void addToHash(Hash& hash, Step& step)
{
    hash.add(nameOf(step.kind)).add(step.action).add(step.cost.count());
    forEachView(step, [&](const ViewId& view) { hash.add(static_cast<std::uint64_t>(view)); });
    for (const Setting& setting : step.settings) {
        hash.add(setting.input).add(setting.wanted);
    }
}

class Merger {
public:
    Merger(const QString& path, const Setup& setup) : m_journal(path, setup) {}

    /// Returns how many steps were left out because an earlier session has them.
    int add(Journal& source)
    {
        std::vector<Step> steps;
        // An unfinished step may have flipped a switch that is still to be put back.
        source.forEachStep([&](Step step) { steps.push_back(std::move(step)); }, Journal::Unfinished::Include);
        std::map<ViewId, ViewId> views{{ViewId::None, ViewId::None}};
        const auto copy = [&](ViewId& view) {
            const auto [copied, isNew] = views.try_emplace(view);
            view = isNew ? copied->second = copyView(source, view) : copied->second;
        };
        Obstacles obstacles = source.obstacles();
        std::vector<Verdict> verdicts = source.setup().verdicts;
        m_journal.transaction([&] {
            for (Step& step : steps) {
                forEachView(step, copy);
            }
            std::ranges::for_each(obstacles.unreachable, copy);
            for (Verdict& verdict : verdicts) {
                copy(verdict.view);
                copy(verdict.other);
            }
        });
        // Of two verdicts on one screen the later counts, and so the earlier session's go last.
        m_verdicts.insert(m_verdicts.begin(), verdicts.begin(), verdicts.end());
        addObstacles(obstacles);
        const int repeated = dropKnownRuns(steps);
        addSteps(std::move(steps));
        return repeated;
    }

    void finish()
    {
        if (!m_verdicts.empty()) {
            Setup setup = m_journal.setup();
            setup.verdicts = anchoredVerdicts();
            m_journal.addSetup(setup);
        }
        m_journal.setObstacles(m_obstacles.value_or(Obstacles()));
        m_journal.transaction([&] { writeSteps(); });
    }

private:
    ViewId copyView(Journal& source, ViewId view)
    {
        const ViewId copy = m_journal.addView(source.view(view));
        if (const QByteArray png = source.screenshot(view); !png.isEmpty() && m_journal.screenshot(copy).isEmpty()) {
            m_journal.addScreenshot(copy, png);
        }
        return copy;
    }

    void addObstacles(const Obstacles& obstacles)
    {
        Obstacles& all = m_obstacles ? *m_obstacles : m_obstacles.emplace(Obstacles{.login = obstacles.login});
        all.unreachable.insert(all.unreachable.end(), obstacles.unreachable.begin(), obstacles.unreachable.end());
        all.login = obstacles.login.isEmpty() ? QString() : all.login;
    }

    /// Copies of one session share their beginning, which must not count twice as evidence. A run, from one launch to
    /// the next, is known when its device's whole history up to its end is.
    int dropKnownRuns(std::vector<Step>& steps)
    {
        std::map<QString, Hash> histories;
        std::vector<bool> known;
        std::vector<std::uint64_t> hashes;
        for (Step& step : steps) {
            addToHash(histories[step.device], step);
            hashes.push_back(histories[step.device].value());
            known.push_back(m_histories.contains(hashes.back()));
        }
        m_histories.insert(hashes.begin(), hashes.end());

        std::map<QString, bool> runHasNews;
        std::vector<Step> kept;
        for (auto index = std::ssize(steps) - 1; index >= 0; --index) {
            bool& hasNews = runHasNews[steps[index].device];
            hasNews |= !known[index];
            const bool beginsRun = steps[index].kind == ActionKind::Launch;
            if (hasNews) {
                kept.push_back(std::move(steps[index]));
            }
            hasNews &= !beginsRun;
        }
        std::ranges::reverse(kept);
        const auto dropped = static_cast<int>(steps.size() - kept.size());
        steps = std::move(kept);
        return dropped;
    }

    /// Every machine has an "emulator-5554", and what one of them was left with says nothing about the others.
    void addSteps(std::vector<Step> steps)
    {
        QHash<QString, QString> names;
        for (Step& step : steps) {
            if (!names.contains(step.device)) {
                QString name = step.device;
                for (int count = 2; m_devices.contains(name); ++count) {
                    name = QString("%1 (%2)").arg(step.device, QString::number(count));
                }
                m_devices << (names[step.device] = name);
            }
            step.device = names[step.device];
            m_steps.push_back(std::move(step));
        }
    }

    /// A merge or split acts on the first view of its kind, which may now come from another session.
    std::vector<Verdict> anchoredVerdicts()
    {
        Model model(m_journal.setup(), m_journal);
        std::map<std::uint64_t, ViewId> firstOfShape;
        for (Step& step : m_steps) {
            model.add(step);
            forEachView(step, [&](const ViewId& view) { firstOfShape.try_emplace(m_journal.shape(view), view); });
        }
        const auto anchorOf = [&](ViewId view) {
            const bool split = std::ranges::any_of(m_verdicts, [&](const Verdict& each) {
                return each.kind == Verdict::Kind::Split && each.view == view;
            });
            const int screen = model.screenOf(view);
            return screen < 0 ? view : split ? firstOfShape[m_journal.shape(view)] : model.screen(screen).screen.view;
        };
        std::vector<Verdict> anchored;
        for (Verdict verdict : m_verdicts) {
            verdict.view = anchorOf(verdict.view);
            verdict.other = anchorOf(verdict.other);
            std::erase(anchored, verdict);
            anchored.push_back(verdict);
        }
        return anchored;
    }

    /// The totals are worked out afresh, as if the sessions had run one after the other.
    void writeSteps()
    {
        constexpr std::size_t guardCounts = 100; // Learning guards is too slow to follow every step.
        const std::size_t interval = m_steps.size() / guardCounts + 1;
        Model model(m_journal.setup(), m_journal);
        Cartographer cartographer(model, 0);
        for (Step& step : m_steps) {
            Tally before = model.tally();
            before.confirmedGuards = cartographer.confirmedGuards();
            m_journal.addStep(step, before);
            model.add(std::move(step));
            model.refresh();
            if (model.steps().size() % interval == 0) {
                for (const ScreenRecord& record : model.screens()) {
                    cartographer.screen(record.index);
                }
            }
        }
    }

    Journal m_journal;
    std::vector<Step> m_steps;
    std::vector<Verdict> m_verdicts;
    std::optional<Obstacles> m_obstacles;
    QStringList m_devices;
    std::unordered_set<std::uint64_t> m_histories;
};

} // namespace

QStringList mergeSessions(const QStringList& paths, const QString& output)
{
    if (QFileInfo::exists(output)) {
        throw badInput(tr("%1 already exists, and a merge never overwrites.").arg(output), tr("Choose another name."));
    }
    std::deque<Journal> sources;
    for (const QString& path : paths) {
        sources.emplace_back(path, Journal::Access::Read);
    }
    QStringList notes;
    const Setup setup = joinSetups(sources, notes);

    const QTemporaryDir folder(QFileInfo(output).absoluteFilePath() + ".merging");
    if (!folder.isValid()) {
        throw badInput(tr("Cannot create %1: %2.").arg(output, folder.errorString()));
    }
    QFile draft(folder.filePath(QFileInfo(output).fileName()));
    {
        Merger merger(draft.fileName(), setup);
        for (Journal& source : sources) {
            if (const int repeated = merger.add(source); repeated > 0) {
                notes << tr("%1 shares %n step(s) with an earlier session, which count once.", nullptr, repeated)
                             .arg(source.path());
            }
        }
        merger.finish();
    }
    // A log that is still there holds steps that the file lacks.
    if (QFileInfo::exists(draft.fileName() + "-wal")) {
        throw Failure(Failure::Kind::Blocked, tr("Cannot finish %1: the disk may be full.").arg(output));
    }
    removeOrphanedLogs(output);
    if (!draft.rename(output)) {
        throw badInput(tr("Cannot create %1: %2.").arg(output, draft.errorString()));
    }
    return notes;
}

} // namespace atlas
