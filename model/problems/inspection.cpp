#include "model/problems/inspection.h"

#include "model/base/text_lines.h"
#include "model/base/tr.h"
#include "model/blocks/diagnosis/block_exercise.h"
#include "model/blocks/diagnosis/observed_boards.h"
#include "model/blocks/rules/board_text.h"
#include "model/grid/transforms.h"
#include "model/judge/answer.h"
#include "model/judge/symptoms.h"

namespace gridwright {

namespace {

class Inspector
{
public:
    Inspector(Judgement &judgement, const SourceCode &code, Tracer &tracer)
        : m_judgement(judgement), m_failure(*judgement.report.failure), m_input(m_failure.input.toLatin1()),
          m_code(code), m_outline(code), m_tracer(tracer)
    {}

    std::optional<Fault> fault()
    {
        if (m_failure.kind == FailureKind::Rejected)
            return rejection();
        if (m_failure.kind == FailureKind::Crash)
            return isNative(m_code.language) ? sanitizersFault() : locateCrash(m_failure.errors(), m_code);
        if (isEndless(m_failure.kind))
            return endlessLoop();
        return m_judgement.problem == JudgeProblem::BlockGame ? wrongGame() : std::nullopt;
    }

private:
    /// What the tracer gave; or nothing, and then the judgement says why.
    template <typename T>
    std::optional<T> observed(Result<T> result)
    {
        if (result)
            return *std::move(result);
        m_judgement.whyNoFault =
            Tr::tr("The faulty line could not be located: %1.").arg(result.error().cause);
        return std::nullopt;
    }

    Fault rejection()
    {
        JudgeNote &note = *std::ranges::find_if(m_judgement.report.notes, &JudgeNote::isRejected);
        if (const auto recording = note.kind == JudgeNote::Kind::DebugOutput
                                       ? observed(m_tracer.record(m_judgement.report.chattyInput.toLatin1()))
                                       : std::nullopt)
            note.line = locateDebugPrint(*recording, m_outline);
        const QString text =
            note.line > 0 ? Tr::tr("Line %1: %2").arg(QString::number(note.line), note.text()) : note.text();
        return {m_judgement.report.inputs > 0
                    ? Tr::tr("The logic is right, but the judge would not accept it. %1").arg(text)
                    : text,
                note.line > 0 ? std::optional(LineRange{note.line, note.line}) : std::nullopt};
    }

    std::optional<Fault> sanitizersFault()
    {
        const std::optional<QByteArray> report = observed(m_tracer.sanitizerReport(m_input));
        return report ? locateCrash(decodeText(*report), m_code) : std::nullopt;
    }

    std::optional<Fault> endlessLoop()
    {
        // On a large input, a program may only be slow.
        constexpr qsizetype mostRows = 9;
        const std::optional<Recording> recording =
            m_input.count('\n') <= mostRows ? observed(m_tracer.record(m_input)) : std::nullopt;
        if (!recording)
            return std::nullopt;
        return recording->isCutShort ? locateEndlessLoop(*recording, m_outline) : sanitizersFault();
    }

    std::optional<Fault> wrongGame()
    {
        Board board = parseBoard(m_failure.input)->board;
        // One cell cannot be told from any other number.
        if (board.side() == 1) {
            board.blocks = reframed(board.blocks, {0, 0, 2, 2});
            std::ranges::replace(board.blocks.values(), emptyBlock, blackBlock);
        }
        const auto recording = observed(m_tracer.record(boardText(board).toLatin1(), board.side()));
        if (!recording)
            return std::nullopt;
        // Another answer from another build means undefined behaviour.
        const std::optional<qint64> score = scoreIn(m_failure.run.output);
        const bool isRepeated = recording->isCutShort || scoreIn(recording->output) == score;
        Findings &findings = m_judgement.findings;
        const Combination mistakes =
            findings.suspects.empty() ? Combination() : findings.suspects.front().combination;
        if (isRepeated && score)
            findings.game = tracedGame(*recording, board.blocks, *score, mistakes.mistakes, m_outline);
        if (findings.game) {
            // Other mistakes can give the same scores, but the boards were seen.
            std::erase_if(findings.suspects, [&](const Suspect &suspect) {
                return findings.game->rulesOut(suspect.combination.rules);
            });
            return findings.game->fault;
        }
        if (auto fault = findings.isConfirmed ? faultOfMistakes(*recording, board.blocks, mistakes, m_outline)
                                              : std::nullopt)
            return fault;
        m_judgement.whyNoFault =
            score ? Tr::tr("The faulty line could not be located: Gridwright could not "
                           "track the program’s board through the game. Print the board after each phase on "
                           "this input, and compare it with the correct game.")
                  : QString();
        return sanitizersFault();
    }

    Judgement &m_judgement;
    const JudgeFailure &m_failure;
    QByteArray m_input;
    const SourceCode &m_code;
    CodeOutline m_outline;
    Tracer &m_tracer;
};

} // namespace

bool readsItsBoard(const SourceCode &code, Tracer &tracer)
{
    const Board board = BlockExercise::ordinaryInput();
    const Result<Recording> recording = tracer.record(boardText(board).toLatin1(), board.side());
    return recording && !observedBoards(*recording, board.blocks, CodeOutline(code)).empty();
}

void inspect(Judgement &judgement, const SourceCode &code, Tracer &tracer)
{
    judgement.fault = Inspector(judgement, code, tracer).fault();
    if (judgement.fault) {
        judgement.whyNoFault.clear();
        judgement.findings.peculiarities.clear();
        // Several mistakes end in a hang, so one that was seen is no sign of them.
        if (isEndless(judgement.report.failure->kind) && !judgement.findings.isConfirmed)
            judgement.findings.suspects.clear();
    }
}

} // namespace gridwright
