<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>gridwright</name>
    <message numerus="yes">
        <source>the file holds %n puzzle(s), so there is no puzzle %1</source>
        <translation>
            <numerusform>the file holds %n puzzle, so there is no puzzle %1</numerusform>
            <numerusform>the file holds %n puzzles, so there is no puzzle %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file holds %n puzzle(s); choose one with --puzzle</source>
        <translation>
            <numerusform>the file holds %n puzzle; choose one with --puzzle</numerusform>
            <numerusform>the file holds %n puzzles; choose one with --puzzle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cell(s):</source>
        <translation>
            <numerusform>Changed %n cell:</numerusform>
            <numerusform>Changed %n cells:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row is too long; expected %n block(s)</source>
        <translation>
            <numerusform>the row is too long; expected %n block</numerusform>
            <numerusform>the row is too long; expected %n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has %n block(s); expected %1</source>
        <translation>
            <numerusform>the row has %n block; expected %1</numerusform>
            <numerusform>the row has %n blocks; expected %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the board ends after %n row(s); expected %1</source>
        <translation>
            <numerusform>the board ends after %n row; expected %1</numerusform>
            <numerusform>the board ends after %n rows; expected %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>colour %1, size %2, %n rainbow(s), anchor at %3</source>
        <translation>
            <numerusform>colour %1, size %2, %n rainbow, anchor at %3</numerusform>
            <numerusform>colour %1, size %2, %n rainbows, anchor at %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The right score is %1. Found %n known mistake(s) giving %2.</source>
        <translation>
            <numerusform>The right score is %1. Found %n known mistake giving %2.</numerusform>
            <numerusform>The right score is %1. Found %n known mistakes giving %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected a row of %n block(s)</source>
        <translation>
            <numerusform>expected a row of %n block</numerusform>
            <numerusform>expected a row of %n blocks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the header gives only %n row(s)</source>
        <translation>
            <numerusform>the header gives only %n row</numerusform>
            <numerusform>the header gives only %n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s); expected %1</source>
        <translation>
            <numerusform>the row has %n cell; expected %1</numerusform>
            <numerusform>the row has %n cells; expected %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the picture ends after %n row(s); expected %1</source>
        <translation>
            <numerusform>the picture ends after %n row; expected %1</numerusform>
            <numerusform>the picture ends after %n rows; expected %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found %n row clue(s); expected %1</source>
        <translation>
            <numerusform>found %n row clue; expected %1</numerusform>
            <numerusform>found %n row clues; expected %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found %n column clue(s); expected %1</source>
        <translation>
            <numerusform>found %n column clue; expected %1</numerusform>
            <numerusform>found %n column clues; expected %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected only %n row clue(s)</source>
        <translation>
            <numerusform>expected only %n row clue</numerusform>
            <numerusform>expected only %n row clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected only %n column clue(s)</source>
        <translation>
            <numerusform>expected only %n column clue</numerusform>
            <numerusform>expected only %n column clues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the goal has %n cell(s); expected %1</source>
        <translation>
            <numerusform>the goal has %n cell; expected %1</numerusform>
            <numerusform>the goal has %n cells; expected %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the ID has %n clue(s); expected %1</source>
        <translation>
            <numerusform>the ID has %n clue; expected %1</numerusform>
            <numerusform>the ID has %n clues; expected %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Passed: the program was right on %n input(s).</source>
        <translation>
            <numerusform>Passed: the program was right on %n input.</numerusform>
            <numerusform>Passed: the program was right on %n inputs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program’s answers on all boards tried fit %n known mistake(s).</source>
        <translation>
            <numerusform>The program’s answers on all boards tried fit %n known mistake.</numerusform>
            <numerusform>The program’s answers on all boards tried fit %n known mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue of row %1 needs %n cell(s), but the row has only %2.</source>
        <translation>
            <numerusform>The clue of row %1 needs %n cell, but the row has only %2.</numerusform>
            <numerusform>The clue of row %1 needs %n cells, but the row has only %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue of column %1 needs %n cell(s), but the column has only %2.</source>
        <translation>
            <numerusform>The clue of column %1 needs %n cell, but the column has only %2.</numerusform>
            <numerusform>The clue of column %1 needs %n cells, but the column has only %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Ambiguous: another solution differs in %n cell(s)</source>
        <translation>
            <numerusform>Ambiguous: another solution differs in %n cell</numerusform>
            <numerusform>Ambiguous: another solution differs in %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…and %n more.</numerusform>
            <numerusform>…and %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %n puzzle(s) that could not be read</source>
        <translation>
            <numerusform>the %n puzzle that could not be read</numerusform>
            <numerusform>the %n puzzles that could not be read</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) from the bottom</source>
        <translation>
            <numerusform>%n row from the bottom</numerusform>
            <numerusform>%n rows from the bottom</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n column</numerusform>
            <numerusform>%n columns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Gave %n cell(s):</source>
        <translation>
            <numerusform>Gave %n cell:</numerusform>
            <numerusform>Gave %n cells:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n step(s))</source>
        <translation>
            <numerusform>%1 (%n step)</numerusform>
            <numerusform>%1 (%n steps)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n test(s).</source>
        <translation>
            <numerusform>Wrote %n test.</numerusform>
            <numerusform>Wrote %n tests.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) pasted, with no mistake up to the end of the game. If the score is still wrong, check how the points are added up: each group scores its size squared.</source>
        <translation>
            <numerusform>%n board pasted, with no mistake up to the end of the game. If the score is still wrong, check how the points are added up: each group scores its size squared.</numerusform>
            <numerusform>%n boards pasted, with no mistake up to the end of the game. If the score is still wrong, check how the points are added up: each group scores its size squared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2” needs %n cell(s), but has only %3.</source>
        <translation>
            <numerusform>%1: “%2” needs %n cell, but has only %3.</numerusform>
            <numerusform>%1: “%2” needs %n cells, but has only %3.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the numbers or cells on %n line(s), from this one on, belong to no puzzle and are ignored</source>
        <translation>
            <numerusform>the numbers or cells on %n line, this one, belong to no puzzle and are ignored</numerusform>
            <numerusform>the numbers or cells on %n lines, from this one on, belong to no puzzle and are ignored</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program was right on %n input(s), but the judge would not accept it.</source>
        <translation>
            <numerusform>The program was right on %n input, but the judge would not accept it.</numerusform>
            <numerusform>The program was right on %n inputs, but the judge would not accept it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) changed meanwhile, and were left alone.</source>
        <translation>
            <numerusform>%n puzzle changed meanwhile, and was left alone.</numerusform>
            <numerusform>%n puzzles changed meanwhile, and were left alone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nonogram(s) with solutions</source>
        <translation>
            <numerusform>%n nonogram with solutions</numerusform>
            <numerusform>%n nonograms with solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n solution(s)</source>
        <translation>
            <numerusform>Exactly %n solution</numerusform>
            <numerusform>Exactly %n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n solution(s)</source>
        <translation>
            <numerusform>At least %n solution</numerusform>
            <numerusform>At least %n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n wrong mark(s) in other lines too.</source>
        <translation>
            <numerusform>There is %n wrong mark in another line too.</numerusform>
            <numerusform>There are %n wrong marks in other lines too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) pasted, with no mistake. But the game should go on: step %1 is missing.</source>
        <translation>
            <numerusform>%n board pasted, with no mistake. But the game should go on: step %1 is missing.</numerusform>
            <numerusform>%n boards pasted, with no mistake. But the game should go on: step %1 is missing.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::BoardDocument</name>
    <message numerus="yes">
        <source>%1 × %1, %n colour(s)</source>
        <translation>
            <numerusform>%1 × %1, %n colour</numerusform>
            <numerusform>%1 × %1, %n colours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::BoardEditor</name>
    <message numerus="yes">
        <source>%1 × %1, %n colour(s)</source>
        <translation>
            <numerusform>%1 × %1, %n colour</numerusform>
            <numerusform>%1 × %1, %n colours</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::BoardView</name>
    <message numerus="yes">
        <source>In %n group(s).</source>
        <translation>
            <numerusform>In %n group.</numerusform>
            <numerusform>In %n groups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a group of %n block(s).</source>
        <translation>
            <numerusform>In a group of %n block.</numerusform>
            <numerusform>In a group of %n blocks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CandidateGallery</name>
    <message numerus="yes">
        <source>%n ink(s)</source>
        <translation>
            <numerusform>%n ink</numerusform>
            <numerusform>%n inks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ClueSheet</name>
    <message numerus="yes">
        <source>The file, with %n unused line(s):</source>
        <translation>
            <numerusform>The file, with %n unused line:</numerusform>
            <numerusform>The file, with %n unused lines:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n filled cell(s)</source>
        <translation>
            <numerusform>%1, with %n filled cell</numerusform>
            <numerusform>%1, with %n filled cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionDocument</name>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check</source>
        <translation>
            <numerusform>%n to check</numerusform>
            <numerusform>%n to check</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionPage</name>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) changed in the original file. Updating replaces the collection&apos;s copy, and can be undone.</source>
        <translation>
            <numerusform>%n puzzle changed in the original file. Updating replaces the collection&apos;s copy, and can be undone.</numerusform>
            <numerusform>%n puzzles changed in the original file. Updating replaces the collection&apos;s copy, and can be undone.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionTasks</name>
    <message numerus="yes">
        <source>Repaired %n puzzle(s).</source>
        <translation>
            <numerusform>Repaired %n puzzle.</numerusform>
            <numerusform>Repaired %n puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n puzzle(s) easier.</source>
        <translation>
            <numerusform>Made %n puzzle easier.</numerusform>
            <numerusform>Made %n puzzles easier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n puzzle(s) harder.</source>
        <translation>
            <numerusform>Made %n puzzle harder.</numerusform>
            <numerusform>Made %n puzzles harder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n puzzle(s), and sorted all from easy to hard.</source>
        <translation>
            <numerusform>Changed %n puzzle, and sorted all from easy to hard.</numerusform>
            <numerusform>Changed %n puzzles, and sorted all from easy to hard.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Redrew %n puzzle(s).</source>
        <translation>
            <numerusform>Redrew %n puzzle.</numerusform>
            <numerusform>Redrew %n puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::Commentary</name>
    <message numerus="yes">
        <source>Flood-fill from the anchor through blocks of its colour and rainbows: %n block(s).</source>
        <translation>
            <numerusform>Flood-fill from the anchor through blocks of its colour and rainbows: %n block.</numerusform>
            <numerusform>Flood-fill from the anchor through blocks of its colour and rainbows: %n blocks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CreditsDialog</name>
    <message numerus="yes">
        <source>For %n selected puzzle(s):</source>
        <translation>
            <numerusform>For %n selected puzzle:</numerusform>
            <numerusform>For %n selected puzzles:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::EditPage</name>
    <message numerus="yes">
        <source>%n empty cell(s). The judge’s boards have none.</source>
        <translation>
            <numerusform>%n empty cell. The judge’s boards have none.</numerusform>
            <numerusform>%n empty cells. The judge’s boards have none.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The autoplay takes %n step(s).</source>
        <translation>
            <numerusform>The autoplay takes %n step.</numerusform>
            <numerusform>The autoplay takes %n steps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::FixBox</name>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n cell</numerusform>
            <numerusform>%n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n cell(s)</source>
        <translation>
            <numerusform>Change %n cell</numerusform>
            <numerusform>Change %n cells</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n cell(s)</source>
        <translation>
            <numerusform>Give %n cell</numerusform>
            <numerusform>Give %n cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::GradeBox</name>
    <message numerus="yes">
        <source>The %n outlined cell(s) changed.</source>
        <translation>
            <numerusform>The outlined cell changed.</numerusform>
            <numerusform>The %n outlined cells changed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ImportDialog</name>
    <message numerus="yes">
        <source>Repair changed %n cell(s).</source>
        <translation>
            <numerusform>Repair changed %n cell.</numerusform>
            <numerusform>Repair changed %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::PagePreview</name>
    <message numerus="yes">
        <source>Cover for %n page(s): %1 × %2 in</source>
        <translation>
            <numerusform>Cover for %n page: %1 × %2 in</numerusform>
            <numerusform>Cover for %n pages: %1 × %2 in</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::PaletteFiles</name>
    <message numerus="yes">
        <source>A puzzle has at most %1 inks, so %n colour(s) of the file could not be added.</source>
        <translation>
            <numerusform>A puzzle has at most %1 inks, so %n colour of the file could not be added.</numerusform>
            <numerusform>A puzzle has at most %1 inks, so %n colours of the file could not be added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::PalettePanel</name>
    <message numerus="yes">
        <source>%n more pair(s)</source>
        <translation>
            <numerusform>%n more pair</numerusform>
            <numerusform>%n more pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) look alike</source>
        <translation>
            <numerusform>%n pair looks alike</numerusform>
            <numerusform>%n pairs look alike</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::PlayPage</name>
    <message numerus="yes">
        <source>Solved in %1, with %n hint(s).</source>
        <translation>
            <numerusform>Solved in %1, with %n hint.</numerusform>
            <numerusform>Solved in %1, with %n hints.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ProgramDocument</name>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n line</numerusform>
            <numerusform>%n lines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleEditor</name>
    <message numerus="yes">
        <source>%n filled cell(s) cut off at the edge</source>
        <translation>
            <numerusform>%n filled cell cut off at the edge</numerusform>
            <numerusform>%n filled cells cut off at the edge</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::RecipeDialog</name>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n image</numerusform>
            <numerusform>%n images</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ResizeDialog</name>
    <message numerus="yes">
        <source>This crops %n filled cell(s).</source>
        <translation>
            <numerusform>This crops %n filled cell.</numerusform>
            <numerusform>This crops %n filled cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ReviewBox</name>
    <message numerus="yes">
        <source>%n line(s) to correct</source>
        <translation>
            <numerusform>%n line to correct</numerusform>
            <numerusform>%n lines to correct</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::ScorePanel</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n step</numerusform>
            <numerusform>%n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::SolutionsDialog</name>
    <message numerus="yes">
        <source>It differs in the %n marked cell(s).</source>
        <translation>
            <numerusform>It differs in the %n marked cell.</numerusform>
            <numerusform>It differs in the %n marked cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictCard</name>
    <message numerus="yes">
        <source>Another picture fits the same clues. It differs in the %n outlined cell(s).</source>
        <translation>
            <numerusform>Another picture fits the same clues. It differs in the %n outlined cell.</numerusform>
            <numerusform>Another picture fits the same clues. It differs in the %n outlined cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::Workspace</name>
    <message numerus="yes">
        <source>%n other document(s) have unsaved changes too.</source>
        <translation>
            <numerusform>%n other document has unsaved changes too.</numerusform>
            <numerusform>%n other documents have unsaved changes too.</numerusform>
        </translation>
    </message>
</context>
</TS>
