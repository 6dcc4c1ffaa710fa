#pragma once

#include "explore/Task.h"
#include "model/Model.h"

namespace atlas {

/// A row or a probe that is worth running.
struct Work {
    int screen = 0;
    int action = 0;
    /// Where the values come from, each overruling the one before: an earlier step, a class for each input (noValue
    /// where it has none), concrete values.
    int like = -1;
    Row classes;
    std::map<int, QString> values;
    std::set<int> untouched;       ///< Inputs to leave alone even so.
    int survey = -1;               ///< A drop-down whose options are to be learned.
    std::map<InputRef, int> needs; ///< The classes that inputs must have, on whatever screen they are.

    double gain = 0; ///< What it is expected to teach; 1 for a control that has never been tried.
    int tries = 1;   ///< How often it may be handed out, should it not get done.

    /// Equal for work that does the same.
    std::uint64_t key() const;
};

/// The work of doing again what a step did.
Work repeatOf(const Model& model, int step);

/// The work of running a row of a form.
Work rowWork(const ScreenRecord& record, int action, const Row& row);

/// A task with what is known of a screen, and nothing to do yet.
Task taskOn(const Model& model, const ScreenRecord& record);

/// `serial` makes fresh values differ from those of other tasks.
std::vector<std::optional<Wish>> wishesFor(const Model& model, const Work& work, std::uint64_t serial);
Task taskFor(const Model& model, const Work& work, std::uint64_t serial);

Task launchTask(const Setup& setup);

/// The class of each input that the work would run with.
Row classesOf(const Model& model, const Work& work);

} // namespace atlas
