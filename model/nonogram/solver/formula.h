#pragma once

#include "model/nonogram/solver/board.h"

namespace CaDiCaL {
class Solver;
}

namespace gridwright::solver {

/// The open part of a board as clauses. Besides the cells, its variables say "this run starts at or
/// before p", which ties runs to cells in clauses of three literals.
class Formula
{
public:
    /// Whether a board's formula is sure to have no more than so many clauses. False if stopped.
    static bool hasAtMost(std::int64_t clauses, const Board &board);

    /// Adds the clauses of a propagated board to `sat`, unless the board's stop comes first. Variables are
    /// signed so that "all true", where CaDiCaL starts, is `guess`. That may be empty.
    Formula(const Board &board, const Picture &guess, CaDiCaL::Solver &sat);

    bool isComplete() const { return m_isComplete; }
    /// The model that `sat` has just found.
    Picture model() const;
    /// Literals that give the open cells the inks of `picture`.
    std::vector<int> literalsOf(const Picture &picture) const;
    /// Demands a difference from a solution.
    void exclude(const Picture &solution);

private:
    using Literal = int;
    class RunVariables;

    Literal newVariable(bool guessed);
    Literal has(Cell cell, Ink ink) const;
    void addClause(std::initializer_list<Literal> literals);
    void addCell(Cell cell, Ink guessed);
    void addLine(const Board &board, Line line, const Picture &guess);

    CaDiCaL::Solver &m_sat;
    Position m_position;
    std::vector<Cell> m_openCells;
    Grid<int> m_firstLiteral; ///< Where an open cell's literals begin, one for each of its inks.
    std::vector<Literal> m_cellLiterals;
    int m_variables = 0;
    bool m_isComplete = false;
};

} // namespace gridwright::solver
