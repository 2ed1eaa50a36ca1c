#include "model/nonogram/play/coach.h"

namespace gridwright {

Coach::Coach(PlaySession &session, QObject *parent) : QObject(parent), m_session(session)
{
    connect(&session, &PlaySession::moved, this, &Coach::afterMove);
}

void Coach::advance()
{
    if (m_runner.isRunning() || m_session.isWon())
        return;
    if (!m_hint || std::holds_alternative<NoHintReason>(*m_hint)) {
        request();
    } else if (m_stage == HintStage::Cells) {
        apply();
    } else {
        m_stage = m_stage == HintStage::Where ? HintStage::Why : HintStage::Cells;
        emit hintChanged();
    }
}

void Coach::dismiss()
{
    m_runner.cancel();
    if (std::exchange(m_hint, std::nullopt))
        emit hintChanged();
}

void Coach::request()
{
    m_askedAt = m_session.marks().committedCells();
    m_runner.start(
        [clues = m_session.clues(), marks = m_askedAt,
         analysis = m_analysis](const JobRunner::Context &context) mutable {
            Hint hint = findHint(clues, positionOf(marks, clues), analysis, context.stop);
            return std::pair(std::move(hint), std::move(analysis));
        },
        [this](std::pair<Hint, ClueAnalysis> result) {
            learn(std::move(result.second));
            if (!std::holds_alternative<NoHintReason>(result.first))
                m_session.countHint();
            m_hint = std::move(result.first);
            m_stage = HintStage::Where;
            emit hintChanged();
        });
}

void Coach::apply()
{
    MarksModel &model = m_session.marks();
    model.beginStroke();
    if (const auto *step = std::get_if<Step>(&*m_hint)) {
        Marks marks = model.cells();
        for (const Finding &finding : step->findings()) {
            const Mark mark = markFor(finding.inks.first());
            if (std::exchange(marks[finding.cell], mark) != mark)
                m_session.noteHinted(finding.cell, mark);
        }
        model.preview(std::move(marks));
        m_session.crossFinishedLines();
    } else {
        model.paint(std::get<Mistake>(*m_hint).cells, noMark);
    }
    m_session.commitMove(tr("Follow the Hint"));
}

void Coach::afterMove()
{
    // A search that is under way started from marks that are gone.
    if (m_runner.isRunning() && !m_session.isWon())
        request();
    else if (!hintStillHelps())
        dismiss();
}

bool Coach::hintStillHelps() const
{
    if (!m_hint || m_session.isWon())
        return false;
    const Marks &marks = m_session.marks().committedCells();
    const auto *step = std::get_if<Step>(&*m_hint);
    if (!step)
        return marks == m_askedAt;
    return std::ranges::equal(m_askedAt.values(), marks.values(),
                              [](Mark then, Mark now) { return then == noMark || then == now; })
           && std::ranges::any_of(step->findings(), [&](const Finding &finding) {
                  return marks[finding.cell] != markFor(finding.inks.first());
              });
}

void Coach::study()
{
    if (m_analysis.verdict || m_studyRunner.isRunning())
        return;
    m_studyRunner.start(
        [this, clues = m_session.clues()](const JobRunner::Context &context) {
            context.post([this, glance = analyzeByLineLogic(clues, context.stop)] { learn(glance); });
            return analyzeInDepth(clues, context.stop);
        },
        [this](ClueAnalysis analysis) { learn(std::move(analysis)); });
}

void Coach::learn(ClueAnalysis analysis)
{
    if (m_analysis.verdict && !analysis.verdict)
        return;
    m_analysis = std::move(analysis);
    emit studied();
}

bool Coach::isWrong(Cell cell) const
{
    const Mark mark = m_session.marks().cells()[cell];
    return mark != noMark && !m_analysis.certain.isEmpty() && !m_analysis.certain[cell].contains(inkOf(mark));
}

} // namespace gridwright
