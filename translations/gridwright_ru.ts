<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>examples</name>
    <message>
        <source>Night owl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tea break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep breath</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harbour light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared rainbows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four ways to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score for each mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nine colours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright</name>
    <message>
        <source>Print one JSON object per line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one file, but got %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is missing; expected %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is “%2”; expected %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the score that your program printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the known mistakes… %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare your program’s boards with those of “gridwright score --trace”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the known mistakes that give a wrong score on a block board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exit code is 0 if the score is right or explained, and 1 otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score that your program printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--black and --rainbow add up to more than 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected only options, but got “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a random block board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed gives the same board on every platform. Without one, each run gives a new board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rows and of columns, up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of colours (default: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of black blocks, from 0 to 1 (default: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of rainbows, from 0 to 1 (default: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole number that decides the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“blocks” or “clues”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the program to test after “--”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Got:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test your own solution, and print the smallest input that it gets wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program reads standard input and writes standard output. It is started directly, not through a shell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the program solves: blocks (the default) or clues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many inputs to try (default: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides the random inputs (default: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time limit of each run (default: %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--trace prints text, so it cannot be combined with --json</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the autoplay’s score on a block board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board is “N M”, then N rows of N numbers: -1 black, 0 rainbow, 1 to M a colour, -2 empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a heading and the board after every phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a command, opens the window with each file in the tab that suits it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands (each has its own --help):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 negative finding, 2 bad input or usage, 3 undecided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a nonogram&apos;s clues as the judge wants them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a line for each row, an empty line, then a line for each column: the number of runs,
then their lengths. In colour, each length has its ink&apos;s letter after it. Two empty lines
part one puzzle from the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 applies only to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formats:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (read only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed sheets (written only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images of any kind that Qt reads are imported. Several inputs make a set or a booklet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve each puzzle for this long at most (default 10).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convert puzzles, import an image, or print to PDF, SVG or PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a width and a height from 1 to the limit of %1, such as 30x20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--threshold applies only to one ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an image at exactly this many cells, width first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an image in N inks, not counting the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import in one ink, filling what is darker than this grey (1 to 256).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an image with its dark parts as the background.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import an image with dithering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size, --inks, --threshold, --invert and --dither need an image to import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the puzzle is not proven unique (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--picture takes one puzzle, and there are %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add pages with the solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print on a4, letter, a3, a5 or legal (default: as in your country).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print in portrait or landscape (default: whichever fits best).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print up to N puzzles on a page (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile a puzzle over pages if its cells would be smaller (default %1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print inks as letters, for a printer without colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the bare picture as PNG instead of the sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing pages: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output needs a picture, and solving gave none (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clues are ambiguous; the picture is one of several solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture solves the clues, but it is not proven unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the input as FORMAT instead of going by its content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take only puzzle K, from 1, of a file that holds several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the file holds %n puzzle(s), so there is no puzzle %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file holds %n puzzle(s); choose one with --puzzle</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Write to OUT; - is standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write FORMAT instead of going by the extension of OUT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o is missing; expected the file to write, or - for standard output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is an input too; expected another file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the extension of “%1” names no format that can be written; expected it or --to to be one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format “%1” drops: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this long, and print the steps so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the deductions that solve a puzzle, easiest first, each with its reason.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the clues are used, never the file&apos;s picture. The exit code is 1 if only a guess remains or the clues have no solution, and 3 if time runs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve from the clues, even if the file has a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up on a puzzle after SECONDS (10 by default).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check N puzzles at a time (by default, one for each processor).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tell whether nonograms have exactly one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exits with 0 if every puzzle is unique, 1 if one is ambiguous or has no solution,
2 if a file cannot be read, and 3 if a puzzle is undecided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line or unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing had to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cell(s):</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing… %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the locked cells rule out every repair; nothing was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no repair was found in time; nothing was written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has no picture; repairing one of several solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--json and “-o -” both need standard output; expected a file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line (the default): line logic must solve it. unique: one solution is enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after SECONDS (10 by default), with the best repair so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a few cells of a picture so that its nonogram has one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked cells stay as they are. Nothing is written if they rule out every repair or the
clues have no solution (exit 1), or if no repair is found in time (exit 3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown option %1; see gridwright --help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display for the window; gridwright --help lists the commands that need none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder; expected a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board’s size N is %1; expected 1 to the limit of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of colours M is %1; expected 1 to the limit of %2 (M counts colours, not columns)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a block; expected -1 (black), 0 (rainbow), a colour from 1 to %3, or -2 (empty)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the row is too long; expected %n block(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has %n block(s); expected %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the board ends after %n row(s); expected %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1 is above the header’s M of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the board has too many rows; expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text after the last row was ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row is longer than the limit of %1 blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the header “N M”, the size and the number of colours, but got “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line was read as a row of blocks, not as a header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file; expected a board in the judge’s format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no board here; expected “N M”, then N rows of N numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbows are not shared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rainbow that one group has used stays marked as visited, so later groups miss it. A rainbow belongs to every group that reaches it: clear its mark after each search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rainbow can be the anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The anchor is taken from all blocks of the group, rainbows included. Only a coloured block can be the anchor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The anchor is where the search starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every coloured block starts a search and counts as the anchor, so the last block of a group decides ties. The anchor is the first coloured block in reading order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbows alone make a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected rainbows are removed without a coloured block among them. A group needs at least one coloured block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One block makes a group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lone coloured block is removed for a point. A group needs at least two blocks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbows do not break ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of the same size are compared by their anchors straight away. The number of rainbows comes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The smallest anchor wins ties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie goes to the group that is found first. It must go to the largest anchor row, and then to the largest anchor column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ties compare columns first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tie compares the columns of the anchors before their rows. The row comes first: check whether x and y are swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black blocks fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity moves black blocks too. They move only when the whole board turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks fall through black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks drop into empty cells below a black block. A black block holds up everything above it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks fall only one cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity moves each block down by one cell at most. A block falls until it meets another block or the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbows do not fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbows hang in the air as black blocks do. They must fall: look for “&gt; 0” where “&gt;= 0” is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board turns clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board turns the wrong way. It turns counter-clockwise, so that the right column becomes the top row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fall before the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board turns right after the group is removed. Blocks fall before the turn, as well as after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fall after the turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next group is chosen right after the turn. Blocks fall after the turn, as well as before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose</source>
        <comment>phase</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>phase</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall</source>
        <comment>phase</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>phase</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall again</source>
        <comment>phase</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks fall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn 90° counter-clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks fall again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rainbows alone, size %1, anchor at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>colour %1, size %2, %n rainbow(s), anchor at %3</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No group is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group 1 wins: it is the only group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group 1 wins: it has more blocks than group 2 (%1 against %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group 1 wins: it is as large as group 2, but has more rainbows (%1 against %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group 1 wins: it ties with group 2 in size and rainbows, but its anchor has the larger row (%1 against %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group 1 wins: it ties with group 2 in size, rainbows and anchor row, but its anchor has the larger column (%1 against %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the right score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right score is %1. None of the known mistakes gives %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The right score is %1. Found %n known mistake(s) giving %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>In step %1 the game is over, but the mistaken one removes a group (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1 the mistaken game is over, but a group is left (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1 the right game removes one group (%2) and the mistaken game another (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In step %1 the boards part in the phase “%2”, first at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a block; if it marks an empty cell, name it as the value for empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>expected a row of %n block(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the last board has too few rows; expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no board here; expected %1 rows of %1 numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the group: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it: +%1, score %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a recovery file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Gridwright wrote this recovery file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the file&apos;s %n other puzzle(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the header gives only %n row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected the number of rows and the number of columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has blanks; expected “%1” for each empty cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is taken for a title, not a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text above the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s); expected %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the picture ends after %n row(s); expected %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>unknown cell “%1” in column %2; expected %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>found %n row clue(s); expected %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found %n column clue(s); expected %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected only %n row clue(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected only %n column clue(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected the length of a run, from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the clue is longer than the limit of %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected an ink&apos;s letter, from a to z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1, x, #, 0 or nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blank line is read as a row of empty cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file holds no puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the puzzle has neither clues nor a picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture disagrees with the clues, so the clues are used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is ignored and the clues are used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture that could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the puzzle is complete, so the rest of the file is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what follows the puzzle in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the comments in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the given or already solved cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>given or already solved cells are not supported, so they are dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size is %1 wide and %2 high; expected at least 1 × 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the puzzle is larger than the limit of %1 × %1 cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the puzzle has more properties than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these clues are given for the second time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clues of hidden length (blots) are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a triddler, which has triangular cells; only square cells are supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set has more puzzles than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set has more cells than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>webpbn XML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simpson nonogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simpson nonogram pack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Olšák grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NIN clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MK clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CWD clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PBM bitmap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TSV grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzz.link URL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tatham Pattern ID</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gnonograms puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picmi level set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XPM picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judge clue output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected [Dimensions], with the height and the width on a line each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the puzzle has more inks than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the colour “%1” is not defined in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected a colour in hexadecimal digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected the number of runs, then their lengths</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the row clues, an empty line, then the column clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected only one empty line, between the rows and the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected a keyword such as “rows”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected a size, from 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a line “%1”, followed by clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a goal without clues needs “width” and “height”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the goal has %n cell(s); expected %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a line with “#” between the rows and the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more clues than the size allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width and the height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height and the width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height, and the width on the next line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected a colour such as “a:a #FF0000”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>triangle cells are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected #RRGGBB or an X11 colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a line that starts with “:” before the rows and before the columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected “P1” or “P4”, the width and the height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected an XPM file in the folder of the set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link is damaged at “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the link is to a “%1” puzzle; expected a nonogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a link such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzz.link cannot hold a clue that has more runs than fit in its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzz.link cannot hold a run longer than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this could be “%1” or “%2”; choose with --from %3 or --from %4, or by the extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a board of the block game; expected a nonogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file; expected a puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected a puzzle in a known format, such as the judge&apos;s: the numbers of rows and columns, then rows of “.” and “#”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzzle %1 is left out: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty; expected a puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a game ID such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a random seed, which holds no clues; in Pattern, copy the game ID instead</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the ID has %n clue(s); expected %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>expected each row of the picture between two “|”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gridwright instruction is damaged, so it is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the damaged gridwright instruction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer Gridwright saved this puzzle; what this version does not know is ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what a newer Gridwright added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzzles of the type “%1” are not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML element “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found “%1”; expected clues of the type “rows” or “columns”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a run has the colour of the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other solutions in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the puzzle has clues only for its rows or only for its columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the character of a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML starts with &lt;%1&gt;; expected &lt;puzzleset&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format “%1” can be read, but not written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format “%1” needs the picture, and there are only clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB, and could not be opened again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the colours (all inks become black)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the palette (only black remains)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the colour of the background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the copyright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the licence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the property “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the format “%1” holds one puzzle, and there are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture (only its clues are saved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture that disagrees with the clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which cells are locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the entity “&amp;%1;” is unknown; external and nested entities are never expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entities expand to more characters than the limit of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1 levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the width, the height, the colours and the characters per pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 of 5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ink %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a mistake in row %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a mistake in column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its clue no longer fits around your marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own clue still fits, but with these marks the other clues cannot all be met.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One mark here is a guess that cannot stand together with your other marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong marks in other lines: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear cell %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear cells %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a guess remains. The clues have more than one solution, and any of them wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a guess remains: no line and no single assumption settles another cell. Try a cell, and undo if it leads nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These clues have no solution, whatever you mark. Check them for a slip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution has all of your marks. Undo your latest guess.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for a hint was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First rule out some inks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No line settles a cell on its own. Try an assumption at row %1, column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross out row %1, column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill row %1, column %2 with ink %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill row %1, column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the clue of row %1 cannot fit, so the assumption is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the clue of column %1 cannot fit, so the assumption is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So row %1, column %2 can only be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every case, row %1, column %2 comes out the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 can only be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells %1 can only be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 must be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells %1 must be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 must be filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells %1 must be filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell %1 must have ink %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells %1 must have ink %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 has ink %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 is filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross out cell %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross out cells %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill cell %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill cells %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill cell %1 with ink %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill cells %1 with ink %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a guess remains: no line and no single assumption settles another cell. Cells still open: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clues contradict each other, so the puzzle has no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out. Cells still open: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full or empty line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap too small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other ink can touch it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no runs, so all of it stays empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 takes up all the room there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs and the spaces they need add up to %1, which is all the room there is, so they fit only one way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of its runs are in place, so the rest stays empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block at %1 can only be part of the %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %2 is the outermost unfinished run, and does not fit between the block at %1 and that end of the open cells, so the block is part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block at %1 is as long as any run that can lie there, so it cannot grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block at %1 is the whole of the %2, so it cannot grow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gap at %1 is too small: the shortest run that could go there is %2 long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joining the block at %1 to its neighbour would make a block of %2, longer than any run that can lie there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any run that can cover the block at %1 is at least %2 long. There is too little room on one side, so it must reach out on the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The filled cells must be covered too, which leaves the %1 less room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of the line leaves the %1 only one place: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furthest left, the %1 lies at %2; furthest right, at %3. Wherever it lies, it covers what these two places share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its highest, the %1 lies at %2; at its lowest, at %3. Wherever it lies, it covers what these two places share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try filling cell %1: however the runs are placed, the clue no longer fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try each ink in cell %1, and a cross: only one of them lets the clue fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a cross in cell %1: however the runs are placed, the clue no longer fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test the other open cells in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is in place at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 must cover the block at %2, so it ends at cell %3 at the latest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 must cover the block at %2, so it starts at cell %3 at the earliest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 ends at cell %2 at the latest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 starts at cell %2 at the earliest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run lies between the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run comes before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run comes after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (run %2 of the clue)</source>
        <extracomment>Tells apart equal numbers in one clue: &quot;the 2 (run 3 of the clue)&quot; is its third number.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image has %1 × %2 pixels; the limit is %3 megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not an image; expected one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped before the image was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 image is damaged, cut short, or of an unsupported kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the test was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input %1 failed. Looking for a smaller one…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying input %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is source code, not a program; put its interpreter first, as in: %2 %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is source code, not a program; compile it and use the result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no program was given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder “%1” does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program “%1” was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a folder, not a program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not an executable file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not on the PATH; for the file in this folder, write ./%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start “%1”: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed: it ended with exit code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed with a segmentation fault: look for a bad index or endless recursion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed: it aborted, as after a failed assertion or an uncaught exception.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program crashed: the system ended it with code %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Passed: the program was right on %n input(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong answer: the program printed nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong answer. This is the smallest input found on which the program fails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program did not finish within the time limit of %1 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program printed more than %1 MiB and was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single known mistake fits the program’s answers on all boards tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The program’s answers on all boards tried fit %n known mistake(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>this is not a progress file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file was written by a newer version of Gridwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the marks do not fit the puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot remove the file: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a number, but found “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line can be at most %1 cells long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle can have at most %1 lines each way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste the clues of the rows and of the columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet %1 across, %2 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nonogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution on page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beige</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>olive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>purple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stopped before all pages were done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one image holds at most %1 pages, and these are %2; use PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no page %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printing could not be started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>printing failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The clue of row %1 needs %n cell(s), but the row has only %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue of column %1 needs %n cell(s), but the column has only %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The row clues add up to %1, but the column clues to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For ink %1, the row clues add up to %2, but the column clues to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clue of row %1 cannot fit the cells that other lines force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clue of column %1 cannot fit the cells that other lines force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each clue fits its own line, but no picture fits them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique by line logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique with lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique by search</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Ambiguous: another solution differs in %n cell(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: the clues contradict each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided: too large to search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided: time ran out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::BlockTab</name>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the trace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the &amp;Trace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Current &amp;Position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy the Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Generate a Board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I Got a &amp;Different Score…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the mistake that gives your program’s answer on this board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test My Program…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run your solution on many inputs, and find a small one that it gets wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play It &amp;Yourself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit the Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 × %1, %n colour(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>New Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate a Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the board…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block board (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Current Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::BoardComparison</name>
    <message>
        <source>Right game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::BoardDocument</name>
    <message>
        <source>Change the board’s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the number of colours</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>In %n group(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a group of %n block(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::BookletList</name>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ClueBar</name>
    <message>
        <source>Row clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ClueGridView</name>
    <message>
        <source>%1 Row clue: %2. Column clue: %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::CluesDialog</name>
    <message>
        <source>New from Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put each clue on a line of its own, such as “3 1 2”, and 0 for an empty line. In colour, put a letter after each number: “3r 1b”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rows, from the top:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Columns, from the left:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the picture, and open it in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve it yourself, with hints if you want them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %1. Total: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns: %1. Total: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The totals agree, with the first number of each line taken as its count of runs. The puzzle is %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The totals agree. The puzzle is %1 × %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the colour of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::Coach</name>
    <message>
        <source>Follow the hint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::CornerPreview</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::CropView</name>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to crop. Arrow keys move the frame, and Shift with them resizes it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::DifficultyLayer</name>
    <message>
        <source>%1, after %2% of the cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not found in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needs a guess</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::DifficultyLegend</name>
    <message>
        <source>Difficulty map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>late</source>
        <extracomment>The other end of the scale from &quot;Found early&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computed, not calibrated on people.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::DifficultyView</name>
    <message>
        <source>&amp;Difficulty Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty map</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::Document</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::EditPage</name>
    <message>
        <source>Final score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size N:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours M:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The judge’s boards have N up to %1 and M up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n empty cell(s). The judge’s boards have none.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This board is within the judge’s limits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The autoplay takes %n step(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::EditorTab</name>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more warning(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise they will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwriting it loses the other changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ExamplesMenu</name>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ExplainDialog</name>
    <message>
        <source>Type the score that your program prints for this board. Gridwright replays the board under each known mistake, and shows those that give your number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I Got a Different Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;My program’s answer:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the &amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the board in the judge’s format, as input for your program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying the known mistakes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Known mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare &amp;printed boards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the judge still refuses your program, “Test My Program” finds a board that it gets wrong.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::FileRouter</name>
    <message>
        <source>Each tab holds one file, so these were left: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not every file was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::FixesList</name>
    <message>
        <source>Best fixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trying every change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settles all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settles %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell becomes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out before every change was tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single change helps. Try Repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger dots on the grid settle more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GameDetails</name>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause to see the groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You chose group %1. The autoplay always takes group 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GamePage</name>
    <message>
        <source>Take Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the Autoplay Go On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a group to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the buttons and the timeline move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no group here. A group needs two blocks, and a colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several groups share this rainbow. Click a coloured block.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GameSession</name>
    <message>
        <source>Remove a group</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GenerateDialog</name>
    <message>
        <source>&amp;Fill with random blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Another Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size &amp;N:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colours &amp;M:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Black blocks:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rainbows:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GridView</name>
    <message>
        <source>Row %1, column %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::GroupModel</name>
    <message>
        <source>The row and column of the group’s first coloured block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rainbows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nonogram rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block game rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left button, or Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint. Starting on a filled cell erases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right button, or Backspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Erase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by five cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home, End, Page Up, Page Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the cursor to an edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter, arrows, Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag by keyboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift while dragging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep to a row or column, a square or a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel the drag, or drop the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl and wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom at the pointer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel over the clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scroll clues that are too long to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 to 9, [ and ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an ink.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nonogram hides a picture behind numbers. The clue of a row or column gives the lengths of its runs of filled cells, in order. Two runs of one ink have at least one empty cell between them; runs of different inks may touch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle is sound when exactly one picture fits its clues. Gridwright checks that after every stroke.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proven to have exactly one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two different solutions were found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clues contradict each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time ran out before anything was proven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What solving takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line logic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking at one row or column at a time. Most solvers expect this to be enough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assuming one cell, and following line logic to see what that forces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anything deeper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the group with the most blocks. Ties go to the most rainbows, then to the lowest anchor, then to the anchor furthest right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove it, and score the square of its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let every block but the black ones fall as far as it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the board a quarter counter-clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the blocks fall again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the game of Baekjoon problem 21609. A square board holds coloured blocks (1 to M), rainbows (0) and black blocks (-1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group is two or more blocks joined through their sides: as many as can be reached, of one colour and any rainbows, with at least one coloured block. A rainbow belongs to every group that reaches it. The anchor is the group&apos;s first coloured block in reading order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends when no group is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ImportDialog</name>
    <message>
        <source>&amp;Repair as it imports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes a few cells, so that line logic alone solves the puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace &amp;Over It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts an empty picture of this size, with the image faintly under the grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel art, %1 × %2. Drag to crop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels. Drag to crop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No repair was found in time. Try a smaller size, or no dithering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the settings, or let Repair change a few cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repairing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing needed repair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Repair changed %n cell(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Undecided: stopped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ImportForm</name>
    <message>
        <source>&amp;Keep proportions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The background does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further right fills more cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows shades as patterns of cells. Such puzzles are often ambiguous.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I&amp;nks:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::JudgeDialog</name>
    <message>
        <source>Test My Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run the Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick your program or type its command. It gets boards that expose each known mistake, then edge cases, then random inputs, on standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is started directly, not through a shell. Put quotes around a path with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nonogram clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inputs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Seconds per run:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Co&amp;mmand:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In &amp;folder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Problem:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick Your Program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was tested: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::JudgeResultView</name>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your program’s answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input and answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It opens in the main window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right score is %1, and the program printed “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::LockModel</name>
    <message>
        <source>locked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::MainWindow</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Nonogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Block Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Gridwright starts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles, boards and images (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Gridwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nonogram editor that proves puzzles sound, and a workbench for the block game.

Free software under the MIT licence. It uses Qt %1 and the SAT solver CaDiCaL. The translations are model-made.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::MarkBar</name>
    <message>
        <source>Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with ink %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::MarksModel</name>
    <message>
        <source>unmarked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ink %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::MetadataPanel</name>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description. Solvers see it only when they have won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licence</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::NonogramTab</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from &amp;Clues…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open to So&amp;lve…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open to Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print and Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Test-solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test-solving leaves the design as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the File&apos;s Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the file&apos;s picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These clues have several solutions. The picture shown is only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture shown fits these clues, but it may not be the only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as .&amp;pbn…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving as %1 drops:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PagePreview</name>
    <message>
        <source>Previous Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PalettePanel</name>
    <message>
        <source>&amp;Inks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change, merge or remove the ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Double-click to change its colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Ink…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Change Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Remove Ink and Its Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Background Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Merge Into</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard to tell apart: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alike with red-green colour blindness: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alike in greyscale: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more pair(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add Ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge Inks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PictureMenu</name>
    <message>
        <source>Pi&amp;cture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip &amp;Top and Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate C&amp;ounter-Clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim &amp;Empty Margins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PictureModel</name>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ink %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PlayPage</name>
    <message>
        <source>Puzzle to solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Watch It Being Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Mistakes at Once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show mistakes at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cross Out Finished Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross out finished lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do It for Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to fill cells, and drag with the right button to cross them out. On the keyboard, use the arrows with Space and Backspace.

A hint tells where to look, then why, and only then which cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own marks come back when you stop watching.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle has no cells to fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved in %1, without a hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solved in %1, with %n hint(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your progress could not be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your earlier progress could not be read, and new progress is not saved until you replace it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PlaySession</name>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PrintoutPage</name>
    <message>
        <source>The boards that your program printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste the boards here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Value for empty:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your program print its board after every phase, or after every step, and paste all of it on the left. Other lines between the boards are skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) pasted, all right. But a group is left on the last one, so the game goes on.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) pasted, all right up to the end of the game. Check how the points are added up: each group scores its size squared.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over before the board on line %1, but your program goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board on line %1 is not the one that the game starts with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board on line %1 is the first wrong one: step %2, after the phase “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first wrong cell is at %1: it should be “%2”, but is “%3”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ProgressRow</name>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PublishDialog</name>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Print and Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>puzzle</source>
        <comment>a file&apos;s name</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;NG of the Sheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG of the &amp;Bare Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) could not be proven unique:</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Printing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle has no picture, and no solution was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleChooser</name>
    <message>
        <source>Choose a Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The text holds %n puzzle(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %n puzzle(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleClipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy C&amp;lues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Lin&amp;k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a link holds one ink only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleDocument</name>
    <message>
        <source>Typing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleEditor</name>
    <message>
        <source>Remove the &amp;Image to Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unloc&amp;k All Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock cells against Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlock All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drag of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gap of %1 across, %2 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>run of %1 across, %2 down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleListModel</name>
    <message>
        <source>Puzzle %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided: stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Author</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleOpener</name>
    <message>
        <source>Reading the puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::RecentFilesMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::RecoveryOffers</name>
    <message>
        <source>Unsaved work cannot be kept safe from a crash. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover the unsaved work on “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gridwright did not close properly. The work is from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::RepairBox</name>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep trying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the fewest changes…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No repair is possible without changing a locked cell. Unlock some and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No repair was found in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing needs to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Changing the %n framed cell(s) makes it unique by line logic.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changing the %n framed cell(s) makes it unique.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to add on each side. A negative number removes lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side must be 1 to %1 cells long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>This crops %n filled cell(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ScoreChart</name>
    <message>
        <source>Score chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The score over the whole game. Click to go to a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score by step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ScorePanel</name>
    <message>
        <source>The points of this step: the size of its group, squared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over: no group is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The autoplay has %1 by now, and ends with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over: you tie with the autoplay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over: you beat the autoplay’s %1 by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game over: the autoplay’s %1 beats you by %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::SelectTool</name>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::SettingsMenus</name>
    <message>
        <source>&amp;Animations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::SheetForm</name>
    <message>
        <source>Add pages with the &amp;solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a &amp;black-and-white printer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle that is too large for its share gets more room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A puzzle whose cells would be smaller is spread over several pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clues name their ink by a letter instead of a colour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pape&amp;r:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Orientation:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pu&amp;zzles per page:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;mallest cell:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::SizeDialog</name>
    <message>
        <source>&amp;Width × height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep the proportions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::SizeField</name>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::StepModel</name>
    <message>
        <source>%1 (you)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::StoryView</name>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clues have more than one solution. The author drew this one:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::SuspectView</name>
    <message>
        <source>Mistaken game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::TimerLabel</name>
    <message>
        <source>%1 (paused)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::ToolBox</name>
    <message>
        <source>Drawing tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick from the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::TransportBar</name>
    <message>
        <source>Go to the Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictCard</name>
    <message>
        <source>Keep trying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving the clues to find the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can go on painting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Another picture has the same clues. It differs in %n cell(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It is not known whether the clues have exactly one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is still empty. Paint with the left button, and erase with the right one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row or column at a time solves it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvers have to try a cell and see where it leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvers would have to guess their way through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictPanel</name>
    <message>
        <source>&amp;Mark Problem Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Other Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show other solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best &amp;Fixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best fixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Repair Until Line Logic Solves It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair Until It Is &amp;Unique</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs in another solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left open by line logic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gridwright::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules of the Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
