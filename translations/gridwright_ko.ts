<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko">
<context>
    <name>examples</name>
    <message>
        <source>Night owl</source>
        <translation>밤 올빼미</translation>
    </message>
    <message>
        <source>Tea break</source>
        <translation>차 한 잔</translation>
    </message>
    <message>
        <source>Fair wind</source>
        <translation>순풍</translation>
    </message>
    <message>
        <source>Forest floor</source>
        <translation>숲속 오솔길</translation>
    </message>
    <message>
        <source>Deep breath</source>
        <translation>심호흡</translation>
    </message>
    <message>
        <source>Harbour light</source>
        <translation>항구의 불빛</translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation>밤의 파수꾼</translation>
    </message>
    <message>
        <source>First draft</source>
        <translation>초안</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>첫 게임</translation>
    </message>
    <message>
        <source>Shared rainbows</source>
        <translation>공유되는 무지개 블록</translation>
    </message>
    <message>
        <source>Four ways to win</source>
        <translation>이기는 네 가지 방법</translation>
    </message>
    <message>
        <source>A score for each mistake</source>
        <translation>실수마다 다른 점수</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>최대 크기</translation>
    </message>
    <message>
        <source>Nine colours</source>
        <translation>아홉 가지 색</translation>
    </message>
</context>
<context>
    <name>gridwright</name>
    <message>
        <source>Print one JSON object per line.</source>
        <translation>한 줄에 JSON 객체를 하나씩 출력합니다.</translation>
    </message>
    <message>
        <source>expected one file, but got %1</source>
        <translation>파일은 하나여야 하는데 %1개가 지정되었습니다</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 정수</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 이상 %2 이하의 수</translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation>0보다 큰 초 단위 시간</translation>
    </message>
    <message>
        <source>--%1 is missing; expected %2</source>
        <translation>--%1 옵션이 없습니다. 필요한 값: %2</translation>
    </message>
    <message>
        <source>--%1 is “%2”; expected %3</source>
        <translation>--%1 값이 “%2”입니다. 필요한 값: %3</translation>
    </message>
    <message>
        <source>the score that your program printed</source>
        <translation>내 프로그램이 출력한 점수</translation>
    </message>
    <message>
        <source>Trying the known mistakes… %1%</source>
        <translation>알려진 실수 대입 중… %1%</translation>
    </message>
    <message>
        <source>Compare your program’s boards with those of “gridwright score --trace”.</source>
        <translation>프로그램의 격자를 “gridwright score --trace”의 격자와 비교해 보세요.</translation>
    </message>
    <message>
        <source>Name the known mistakes that give a wrong score on a block board.</source>
        <translation>블록 격자에서 틀린 점수의 원인이 되는 알려진 실수를 찾습니다.</translation>
    </message>
    <message>
        <source>The score that your program printed.</source>
        <translation>내 프로그램이 출력한 점수입니다.</translation>
    </message>
    <message>
        <source>--black and --rainbow add up to more than 1</source>
        <translation>--black 값과 --rainbow 값의 합이 1보다 큽니다</translation>
    </message>
    <message>
        <source>expected only options, but got “%1”</source>
        <translation>옵션만 쓸 수 있는데 “%1” 인수가 있습니다</translation>
    </message>
    <message>
        <source>Print a random block board.</source>
        <translation>무작위 블록 격자를 출력합니다.</translation>
    </message>
    <message>
        <source>A seed gives the same board on every platform. Without one, each run gives a new board.</source>
        <translation>시드가 같으면 어느 플랫폼에서나 같은 격자가 나옵니다. 시드가 없으면 실행할 때마다 새 격자가 나옵니다.</translation>
    </message>
    <message>
        <source>The number of rows and of columns, up to %1.</source>
        <translation>행과 열의 개수입니다(최대 %1).</translation>
    </message>
    <message>
        <source>The number of colours (default: %1).</source>
        <translation>색상의 개수입니다(기본값: %1).</translation>
    </message>
    <message>
        <source>The share of black blocks, from 0 to 1 (default: %1).</source>
        <translation>검은색 블록의 비율입니다(0~1, 기본값: %1).</translation>
    </message>
    <message>
        <source>The share of rainbows, from 0 to 1 (default: %1).</source>
        <translation>무지개 블록의 비율입니다(0~1, 기본값: %1).</translation>
    </message>
    <message>
        <source>The random seed, a whole number.</source>
        <translation>난수 시드로 쓸 정수입니다.</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>입력:</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>정답:</translation>
    </message>
    <message>
        <source>Got:</source>
        <translation>실제 출력:</translation>
    </message>
    <message>
        <source>Standard error:</source>
        <translation>표준 오류:</translation>
    </message>
    <message>
        <source>How many inputs to try (default: %1).</source>
        <translation>시도할 입력의 개수입니다(기본값: %1).</translation>
    </message>
    <message>
        <source>The seed for the random inputs (default: %1).</source>
        <translation>무작위 입력의 시드입니다(기본값: %1).</translation>
    </message>
    <message>
        <source>--trace prints text, so it cannot be combined with --json</source>
        <translation>--trace 옵션은 텍스트를 출력하므로 --json 옵션과 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Print the autoplay’s score on a block board.</source>
        <translation>블록 격자의 오토 플레이 점수를 출력합니다.</translation>
    </message>
    <message>
        <source>A board is “N M”, then N rows of N numbers: -1 black, 0 rainbow, 1 to M a colour, -2 empty.</source>
        <translation>격자는 “N M” 다음에 수 N개씩 N행입니다. -1은 검은색 블록, 0은 무지개 블록, 1~M은 일반 블록, -2는 빈칸입니다.</translation>
    </message>
    <message>
        <source>Print a heading and the board after every phase.</source>
        <translation>동작이 끝날 때마다 제목과 격자를 출력합니다.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>사용법: %1</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>예:</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>“%1 --help”를 실행해 보세요.</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>표준 출력에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Without a command, opens the window with each file in the tab that suits it.</source>
        <translation>명령이 없으면 창을 띄우고 각 파일을 알맞은 탭에서 엽니다.</translation>
    </message>
    <message>
        <source>Commands (each has its own --help):</source>
        <translation>명령(각각 --help 지원):</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 negative finding, 2 bad input or usage, 3 undecided.</source>
        <translation>종료 코드: 0 완료, 1 부정적 결과, 2 잘못된 입력이나 사용법, 3 미판정.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>Print a nonogram&apos;s clues in the online judge&apos;s output format.</source>
        <translation>노노그램의 단서를 채점 형식으로 출력합니다.</translation>
    </message>
    <message>
        <source>--%1 applies only to %2</source>
        <translation>--%1 옵션은 %2에만 적용됩니다</translation>
    </message>
    <message>
        <source>Formats:</source>
        <translation>형식:</translation>
    </message>
    <message>
        <source>%1 (read only)</source>
        <translation>%1(읽기 전용)</translation>
    </message>
    <message>
        <source>Solve each puzzle for this long at most (default 10).</source>
        <translation>퍼즐 하나를 푸는 최대 시간입니다(기본값: 10).</translation>
    </message>
    <message>
        <source>a width and a height from 1 to the limit of %1, such as 30x20</source>
        <translation>1 이상 %1 이하의 너비와 높이(예: 30x20)</translation>
    </message>
    <message>
        <source>--threshold applies only to one ink</source>
        <translation>--threshold 옵션은 잉크가 하나일 때만 적용됩니다</translation>
    </message>
    <message>
        <source>Import an image at exactly this many cells, width first.</source>
        <translation>이미지를 정확히 이 칸 수로 가져옵니다(너비 먼저).</translation>
    </message>
    <message>
        <source>Import an image in N inks, not counting the background.</source>
        <translation>이미지를 잉크 N개로 가져옵니다(배경 제외).</translation>
    </message>
    <message>
        <source>Import in one ink, filling what is darker than this grey (1 to 256).</source>
        <translation>잉크 하나로 가져오며, 이 회색 값(1~256)보다 어두운 곳을 칠합니다.</translation>
    </message>
    <message>
        <source>Import an image with its dark parts as the background.</source>
        <translation>이미지의 어두운 부분을 배경으로 가져옵니다.</translation>
    </message>
    <message>
        <source>Import an image with dithering.</source>
        <translation>이미지를 디더링하여 가져옵니다.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 중 하나</translation>
    </message>
    <message>
        <source>the puzzle is not proven unique (%1)</source>
        <translation>퍼즐의 해가 하나임이 증명되지 않았습니다(%1)</translation>
    </message>
    <message>
        <source>Add pages with the solutions.</source>
        <translation>정답 페이지를 추가합니다.</translation>
    </message>
    <message>
        <source>Print in portrait or landscape (default: whichever fits best).</source>
        <translation>portrait(세로) 또는 landscape(가로)로 인쇄합니다(기본값: 더 잘 맞는 방향).</translation>
    </message>
    <message>
        <source>Spread a puzzle over several pages if its cells would be smaller than MM millimetres (default %1).</source>
        <translation>칸이 MM밀리미터보다 작아지면 퍼즐을 여러 페이지에 나눕니다(기본값: %1).</translation>
    </message>
    <message>
        <source>Print inks as letters, for a printer without colour.</source>
        <translation>흑백 프린터용으로 잉크를 문자로 인쇄합니다.</translation>
    </message>
    <message>
        <source>Write the bare picture as PNG instead of the sheet.</source>
        <translation>인쇄물 대신 그림만 PNG로 저장합니다.</translation>
    </message>
    <message>
        <source>Drawing pages: %1%</source>
        <translation>페이지 그리는 중: %1%</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>%1 검사 중…</translation>
    </message>
    <message>
        <source>the output needs a picture, and solving gave none (%1)</source>
        <translation>출력하려면 그림이 필요한데 풀어서 얻지 못했습니다(%1)</translation>
    </message>
    <message>
        <source>the clues are ambiguous; the picture is one of several solutions</source>
        <translation>단서에 해가 여러 개 있습니다. 이 그림은 여러 해 중 하나입니다</translation>
    </message>
    <message>
        <source>the picture solves the clues, but it is not proven unique</source>
        <translation>그림이 단서에 맞지만 유일해임은 증명되지 않았습니다</translation>
    </message>
    <message>
        <source>Take only puzzle K, from 1, of a file that holds several.</source>
        <translation>퍼즐이 여러 개인 파일에서 K번째(1부터) 퍼즐만 사용합니다.</translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation>%1, 퍼즐 %2</translation>
    </message>
    <message numerus="yes">
        <source>the file holds %n puzzle(s), so there is no puzzle %1</source>
        <translation>
            <numerusform>파일에 퍼즐이 %n개뿐이어서 %1번 퍼즐은 없습니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file holds %n puzzle(s); choose one with --puzzle</source>
        <translation>
            <numerusform>파일에 퍼즐이 %n개 있습니다. --puzzle 옵션으로 하나를 고르세요</numerusform>
        </translation>
    </message>
    <message>
        <source>Write to OUT; - is standard output.</source>
        <translation>OUT에 씁니다. -는 표준 출력입니다.</translation>
    </message>
    <message>
        <source>Write in FORMAT, whatever the extension of OUT.</source>
        <translation>OUT의 확장자로 판단하지 않고 FORMAT 형식으로 씁니다.</translation>
    </message>
    <message>
        <source>-o is missing; expected the file to write, or - for standard output</source>
        <translation>-o 옵션이 없습니다. 저장할 파일이나 -(표준 출력)를 지정하세요</translation>
    </message>
    <message>
        <source>“%1” is an input too; expected another file to write</source>
        <translation>“%1” 파일은 입력이기도 합니다. 저장할 다른 파일을 지정하세요</translation>
    </message>
    <message>
        <source>the extension of “%1” names no format that can be written; expected it or --to to be one of %2</source>
        <translation>“%1”의 확장자는 저장할 수 있는 형식이 아닙니다. 확장자나 --to 값은 %2 중 하나여야 합니다</translation>
    </message>
    <message>
        <source>the format “%1” drops: %2</source>
        <translation>“%1” 형식에서 빠지는 항목: %2</translation>
    </message>
    <message>
        <source>Solving: %1%</source>
        <translation>푸는 중: %1%</translation>
    </message>
    <message>
        <source>Only the clues are used, never the file&apos;s picture. The exit code is 1 if only a guess remains or the clues have no solution, and 3 if time runs out.</source>
        <translation>파일의 그림은 쓰지 않고 단서만 사용합니다. 종료 코드는 추측만 남거나 해가 없으면 1, 시간이 초과되면 3입니다.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Solve from the clues, even if the file has a picture.</source>
        <translation>파일에 그림이 있어도 단서로 풉니다.</translation>
    </message>
    <message>
        <source>Give up on a puzzle after SECONDS (10 by default).</source>
        <translation>SECONDS초가 지나면 그 퍼즐을 포기합니다(기본값: 10).</translation>
    </message>
    <message>
        <source>Tell whether nonograms have exactly one solution.</source>
        <translation>노노그램의 해가 정확히 하나인지 판정합니다.</translation>
    </message>
    <message>
        <source>Exits with 0 if every puzzle is unique, 1 if one is ambiguous or has no solution,
2 if a file cannot be read, and 3 if a puzzle is undecided.</source>
        <translation>종료 코드는 모든 퍼즐이 유일해면 0, 복수해이거나 해가 없는 퍼즐이 있으면 1,
읽을 수 없는 파일이 있으면 2, 미판정 퍼즐이 있으면 3입니다.</translation>
    </message>
    <message>
        <source>Nothing had to change.</source>
        <translation>바꿀 칸이 없었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cell(s):</source>
        <translation>
            <numerusform>%n칸을 바꿨습니다:</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>Repairing… %1%</source>
        <translation>수정 중… %1%</translation>
    </message>
    <message>
        <source>the file has no picture; repairing one of several solutions</source>
        <translation>파일에 그림이 없어 여러 해 중 하나를 수정합니다</translation>
    </message>
    <message>
        <source>--json and “-o -” both need standard output; expected a file to write</source>
        <translation>--json 옵션과 “-o -” 모두 표준 출력을 사용합니다. 저장할 파일을 지정하세요</translation>
    </message>
    <message>
        <source>line (the default): line logic must solve it. unique: one solution is enough.</source>
        <translation>line(기본값): 줄 논리로 풀려야 합니다. unique: 해가 하나이기만 하면 됩니다.</translation>
    </message>
    <message>
        <source>Stop after SECONDS (10 by default), with the best repair so far.</source>
        <translation>SECONDS초(기본값: 10)가 지나면 그때까지 찾은 최선의 수정안으로 끝냅니다.</translation>
    </message>
    <message>
        <source>Change a few cells of a picture so that its nonogram has one solution.</source>
        <translation>그림에서 몇 칸을 바꿔 노노그램의 해가 하나가 되게 합니다.</translation>
    </message>
    <message>
        <source>unknown option %1; see gridwright --help</source>
        <translation>알 수 없는 옵션: %1. gridwright --help를 참고하세요</translation>
    </message>
    <message>
        <source>there is no display for the window; gridwright --help lists the commands that need none</source>
        <translation>창을 띄울 디스플레이가 없습니다. 디스플레이가 필요 없는 명령은 gridwright --help에서 볼 수 있습니다</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>파일이 최대 크기(%1 MiB)를 넘습니다</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>파일을 읽을 수 없습니다: %1</translation>
    </message>
    <message>
        <source>this is a folder; expected a file</source>
        <translation>파일이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>파일을 쓸 수 없습니다: %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검은색 블록</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>무지개 블록</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>색상 %1</translation>
    </message>
    <message>
        <source>the board’s size N is %1; expected 1 to the limit of %2</source>
        <translation>격자 크기 N이 %1입니다. 1 이상 %2 이하여야 합니다</translation>
    </message>
    <message>
        <source>the number of colours M is %1; expected 1 to the limit of %2 (M counts colours, not columns)</source>
        <translation>색상의 개수 M이 %1입니다. 1 이상 %2 이하여야 합니다(M은 열이 아니라 색상의 개수입니다)</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a block; expected -1 (black), 0 (rainbow), a colour from 1 to %3, or -2 (empty)</source>
        <translation>%2열의 “%1” 값은 블록이 아닙니다. -1(검은색 블록), 0(무지개 블록), 1~%3(일반 블록), -2(빈칸) 중 하나여야 합니다</translation>
    </message>
    <message numerus="yes">
        <source>the row is too long; expected %n block(s)</source>
        <translation>
            <numerusform>행이 너무 깁니다. 블록이 %n개여야 합니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has %n block(s); expected %1</source>
        <translation>
            <numerusform>행에 블록이 %n개 있습니다. %1개여야 합니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the board ends after %n row(s); expected %1</source>
        <translation>
            <numerusform>격자가 %n행에서 끝납니다. 행이 %1개여야 합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1 is above the header’s M of %2</source>
        <translation>%1번 색상이 헤더의 M 값(%2)보다 큽니다</translation>
    </message>
    <message>
        <source>the board has too many rows; expected %1</source>
        <translation>격자에 행이 너무 많습니다. %1개여야 합니다</translation>
    </message>
    <message>
        <source>the text after the last row was ignored</source>
        <translation>마지막 행 뒤의 텍스트는 무시했습니다</translation>
    </message>
    <message>
        <source>the row is longer than the limit of %1 blocks</source>
        <translation>행이 최대 길이(블록 %1개)를 넘습니다</translation>
    </message>
    <message>
        <source>expected the header “N M”, the size and the number of colours, but got “%1”</source>
        <translation>크기와 색상의 개수를 적은 헤더 “N M”이 필요한데 “%1”입니다</translation>
    </message>
    <message>
        <source>this line was read as a row of blocks, not as a header</source>
        <translation>이 줄은 헤더가 아니라 블록 행으로 읽었습니다</translation>
    </message>
    <message>
        <source>this is not a text file; expected a board in the judge’s format</source>
        <translation>텍스트 파일이 아닙니다. 채점 형식의 격자가 필요합니다</translation>
    </message>
    <message>
        <source>there is no board here; expected “N M”, then N rows of N numbers</source>
        <translation>격자가 없습니다. “N M” 다음에 수 N개씩 N행이 필요합니다</translation>
    </message>
    <message>
        <source>Rainbows are not shared</source>
        <translation>무지개 블록을 공유하지 않음</translation>
    </message>
    <message>
        <source>A rainbow that one group has used stays marked as visited, so later groups miss it. A rainbow belongs to every group that reaches it: clear its mark after each search.</source>
        <translation>한 그룹이 쓴 무지개 블록에 방문 표시가 남아 이후 그룹이 놓칩니다. 무지개 블록은 닿는 모든 그룹에 속하므로 탐색이 끝날 때마다 방문 표시를 지우세요.</translation>
    </message>
    <message>
        <source>A rainbow can be the anchor</source>
        <translation>무지개 블록이 기준 블록이 됨</translation>
    </message>
    <message>
        <source>The anchor is taken from all blocks of the group, rainbows included. Only a coloured block can be the anchor.</source>
        <translation>무지개 블록을 포함한 그룹의 모든 블록에서 기준 블록을 고릅니다. 일반 블록만 기준 블록이 될 수 있습니다.</translation>
    </message>
    <message>
        <source>The anchor is where the search starts</source>
        <translation>탐색 시작점을 기준 블록으로 삼음</translation>
    </message>
    <message>
        <source>Rainbows alone make a group</source>
        <translation>무지개 블록만으로 그룹이 됨</translation>
    </message>
    <message>
        <source>Connected rainbows are removed without a coloured block among them. A group needs at least one coloured block.</source>
        <translation>일반 블록 없이 연결된 무지개 블록을 제거합니다. 블록 그룹에는 일반 블록이 적어도 하나 있어야 합니다.</translation>
    </message>
    <message>
        <source>One block makes a group</source>
        <translation>블록 하나가 그룹이 됨</translation>
    </message>
    <message>
        <source>A lone coloured block is removed for a point. A group needs at least two blocks.</source>
        <translation>홀로 있는 일반 블록을 제거하고 1점을 얻습니다. 블록 그룹에는 블록이 적어도 두 개 있어야 합니다.</translation>
    </message>
    <message>
        <source>Rainbows do not break ties</source>
        <translation>동률일 때 무지개 블록 수를 무시함</translation>
    </message>
    <message>
        <source>The smallest anchor wins ties</source>
        <translation>동률일 때 가장 작은 기준 블록을 고름</translation>
    </message>
    <message>
        <source>A tie goes to the group that is found first. It must go to the largest anchor row, and then to the largest anchor column.</source>
        <translation>동률이면 먼저 찾은 그룹을 고릅니다. 기준 블록의 행이 가장 큰 것, 그다음 열이 가장 큰 것을 골라야 합니다.</translation>
    </message>
    <message>
        <source>Ties compare columns first</source>
        <translation>동률일 때 열을 먼저 비교함</translation>
    </message>
    <message>
        <source>Black blocks fall</source>
        <translation>검은색 블록이 떨어짐</translation>
    </message>
    <message>
        <source>Blocks fall through black</source>
        <translation>블록이 검은색 블록을 통과함</translation>
    </message>
    <message>
        <source>Blocks fall only one cell</source>
        <translation>블록이 한 칸만 떨어짐</translation>
    </message>
    <message>
        <source>Rainbows do not fall</source>
        <translation>무지개 블록이 떨어지지 않음</translation>
    </message>
    <message>
        <source>Rainbows hang in the air as black blocks do. They must fall: look for “&gt; 0” where “&gt;= 0” is meant.</source>
        <translation>무지개 블록이 검은색 블록처럼 공중에 떠 있습니다. 무지개 블록도 떨어져야 합니다. “&gt;= 0”이어야 할 곳에 “&gt; 0”을 쓰지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>The board turns clockwise</source>
        <translation>격자가 시계 방향으로 회전함</translation>
    </message>
    <message>
        <source>No fall before the turn</source>
        <translation>회전 전에 중력이 작용하지 않음</translation>
    </message>
    <message>
        <source>No fall after the turn</source>
        <translation>회전 후에 중력이 작용하지 않음</translation>
    </message>
    <message>
        <source>Choose</source>
        <comment>phase</comment>
        <translation>선택</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>phase</comment>
        <translation>제거</translation>
    </message>
    <message>
        <source>Fall</source>
        <comment>phase</comment>
        <translation>중력</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>phase</comment>
        <translation>회전</translation>
    </message>
    <message>
        <source>Fall again</source>
        <comment>phase</comment>
        <translation>다시 중력</translation>
    </message>
    <message>
        <source>Choose the group</source>
        <translation>블록 그룹 선택</translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation>블록 그룹 제거</translation>
    </message>
    <message>
        <source>Blocks fall</source>
        <translation>중력 작용</translation>
    </message>
    <message>
        <source>Turn 90° counter-clockwise</source>
        <translation>반시계 방향으로 90° 회전</translation>
    </message>
    <message>
        <source>Blocks fall again</source>
        <translation>다시 중력 작용</translation>
    </message>
    <message>
        <source>rainbows alone, size %1, anchor at %2</source>
        <translation>무지개 블록만, 크기 %1, 기준 블록 %2</translation>
    </message>
    <message numerus="yes">
        <source>colour %1, size %2, %n rainbow(s), anchor at %3</source>
        <translation>
            <numerusform>색상 %1, 크기 %2, 무지개 블록 %n개, 기준 블록 %3</numerusform>
        </translation>
    </message>
    <message>
        <source>No group is left.</source>
        <translation>남은 블록 그룹이 없습니다.</translation>
    </message>
    <message>
        <source>%1 is the right score.</source>
        <translation>%1점은 정답입니다.</translation>
    </message>
    <message>
        <source>The right score is %1. None of the known mistakes gives %2.</source>
        <translation>정답은 %1점입니다. 알려진 실수 중에 %2점이 나오는 것은 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The right score is %1. Found %n known mistake(s) giving %2.</source>
        <translation>
            <numerusform>정답은 %1점입니다. %2점이 나오는 알려진 실수를 %n개 찾았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>In step %1 the correct game is over, but the game with this mistake removes another group (%2).</source>
        <translation>%1단계에서 게임이 끝나야 하지만, 틀린 풀이는 그룹을 제거합니다(%2).</translation>
    </message>
    <message>
        <source>In step %1 the game with this mistake is over, although a group is left (%2).</source>
        <translation>%1단계에서 틀린 풀이는 끝나지만, 그룹이 남아 있습니다(%2).</translation>
    </message>
    <message>
        <source>In step %1 the correct game removes one group (%2), and the game with this mistake removes another (%3).</source>
        <translation>%1단계에서 올바른 풀이가 제거하는 그룹(%2)과 틀린 풀이가 제거하는 그룹(%3)이 다릅니다.</translation>
    </message>
    <message>
        <source>“%1” is not a block; if your program prints it for an empty cell, enter it as the value for empty cells</source>
        <translation>“%1” 값은 블록이 아닙니다. 빈칸을 뜻한다면 빈칸 값으로 지정하세요</translation>
    </message>
    <message numerus="yes">
        <source>expected a row of %n block(s)</source>
        <translation>
            <numerusform>블록 %n개로 된 행이 필요합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>the last board has too few rows; expected %1</source>
        <translation>마지막 격자에 행이 부족합니다. %1개여야 합니다</translation>
    </message>
    <message>
        <source>there is no board here; expected %1 rows of %1 numbers</source>
        <translation>격자가 없습니다. 수 %1개씩 %1행이 필요합니다</translation>
    </message>
    <message>
        <source>Choose the group: %1</source>
        <translation>블록 그룹 선택: %1</translation>
    </message>
    <message>
        <source>Remove it: +%1, score %2</source>
        <translation>제거: +%1, 점수 %2</translation>
    </message>
    <message>
        <source>Step %1. %2</source>
        <translation>%1단계. %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>최종 점수</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>내보내기가 취소되었습니다</translation>
    </message>
    <message>
        <source>This is not a recovery file.</source>
        <translation>복구 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>A newer Gridwright wrote this recovery file.</source>
        <translation>더 새로운 Gridwright에서 만든 복구 파일입니다.</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>복구 파일이 손상되었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>the header gives only %n row(s)</source>
        <translation>
            <numerusform>헤더에 적힌 행은 %n개뿐입니다</numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected the number of rows and the number of columns</source>
        <translation>“%1” 대신 행의 개수와 열의 개수가 필요합니다</translation>
    </message>
    <message>
        <source>the row has blanks; expected “%1” for each empty cell</source>
        <translation>행에 공백이 있습니다. 빈칸마다 “%1” 문자가 필요합니다</translation>
    </message>
    <message>
        <source>“%1” is taken for a title, not a row</source>
        <translation>“%1” 줄은 행이 아니라 제목으로 간주합니다</translation>
    </message>
    <message>
        <source>the text above the picture</source>
        <translation>그림 위의 텍스트</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>“%1” 또는 “%2”</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s); expected %1</source>
        <translation>
            <numerusform>행이 %n칸입니다. %1칸이어야 합니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the picture ends after %n row(s); expected %1</source>
        <translation>
            <numerusform>그림이 %n행에서 끝납니다. 행이 %1개여야 합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown cell “%1” in column %2; expected %3</source>
        <translation>%2열에 알 수 없는 칸(“%1”)이 있습니다. 필요한 값: %3</translation>
    </message>
    <message numerus="yes">
        <source>found %n row clue(s); expected %1</source>
        <translation>
            <numerusform>행 단서가 %n개입니다. %1개여야 합니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found %n column clue(s); expected %1</source>
        <translation>
            <numerusform>열 단서가 %n개입니다. %1개여야 합니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected only %n row clue(s)</source>
        <translation>
            <numerusform>행 단서는 %n개만 있어야 합니다</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected only %n column clue(s)</source>
        <translation>
            <numerusform>열 단서는 %n개만 있어야 합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected the length of a run, from 1</source>
        <translation>“%1” 대신 묶음의 길이(1 이상)가 필요합니다</translation>
    </message>
    <message>
        <source>the clue is longer than the limit of %1 cells</source>
        <translation>단서가 최대 길이(%1칸)를 넘습니다</translation>
    </message>
    <message>
        <source>found “%1”; expected an ink&apos;s letter, from a to z</source>
        <translation>“%1” 대신 잉크 문자(a~z)가 필요합니다</translation>
    </message>
    <message>
        <source>1, x, #, 0 or nothing</source>
        <translation>1, x, #, 0 또는 빈 값</translation>
    </message>
    <message>
        <source>a blank line is read as a row of empty cells</source>
        <translation>빈 줄은 빈칸으로 된 행으로 읽습니다</translation>
    </message>
    <message>
        <source>the file holds no puzzle</source>
        <translation>파일에 퍼즐이 없습니다</translation>
    </message>
    <message>
        <source>the puzzle has neither clues nor a picture</source>
        <translation>퍼즐에 단서도 그림도 없습니다</translation>
    </message>
    <message>
        <source>the picture disagrees with the clues, so the clues are used</source>
        <translation>그림이 단서와 맞지 않아 단서를 사용합니다</translation>
    </message>
    <message>
        <source>the picture is ignored and the clues are used: %1</source>
        <translation>그림을 무시하고 단서를 사용합니다: %1</translation>
    </message>
    <message>
        <source>the picture that could not be read</source>
        <translation>읽지 못한 그림</translation>
    </message>
    <message>
        <source>the puzzle is complete, so the rest of the file is ignored</source>
        <translation>퍼즐이 끝났으므로 파일의 나머지는 무시합니다</translation>
    </message>
    <message>
        <source>what follows the puzzle in the file</source>
        <translation>파일에서 퍼즐 뒤에 있는 내용</translation>
    </message>
    <message>
        <source>the comments in the file</source>
        <translation>파일의 주석</translation>
    </message>
    <message>
        <source>the size is %1 wide and %2 high; expected at least 1 × 1</source>
        <translation>크기가 너비 %1, 높이 %2입니다. 1 × 1 이상이어야 합니다</translation>
    </message>
    <message>
        <source>the puzzle is larger than the limit of %1 × %1 cells</source>
        <translation>퍼즐이 최대 크기(%1 × %1칸)를 넘습니다</translation>
    </message>
    <message>
        <source>the puzzle has more properties than the limit of %1</source>
        <translation>퍼즐의 속성이 최대 개수(%1개)를 넘습니다</translation>
    </message>
    <message>
        <source>these clues appear twice in the file</source>
        <translation>이 단서가 파일에 두 번 나옵니다</translation>
    </message>
    <message>
        <source>clues of hidden length (blots) are not supported</source>
        <translation>길이를 숨긴 단서(blot)는 지원하지 않습니다</translation>
    </message>
    <message>
        <source>this is a triddler, which has triangular cells; only square cells are supported</source>
        <translation>칸이 삼각형인 트리들러(triddler)입니다. 정사각형 칸만 지원합니다</translation>
    </message>
    <message>
        <source>the set has more puzzles than the limit of %1</source>
        <translation>모음의 퍼즐이 최대 개수(%1개)를 넘습니다</translation>
    </message>
    <message>
        <source>the set has more cells than the limit of %1</source>
        <translation>모음의 칸이 최대 개수(%1개)를 넘습니다</translation>
    </message>
    <message>
        <source>webpbn XML</source>
        <translation>webpbn XML</translation>
    </message>
    <message>
        <source>Judge text</source>
        <translation>채점 형식 텍스트</translation>
    </message>
    <message>
        <source>Simpson nonogram</source>
        <translation>Simpson 노노그램</translation>
    </message>
    <message>
        <source>Simpson nonogram pack</source>
        <translation>Simpson 노노그램 팩</translation>
    </message>
    <message>
        <source>Olšák grid</source>
        <translation>Olšák 격자</translation>
    </message>
    <message>
        <source>NIN clues</source>
        <translation>NIN 단서</translation>
    </message>
    <message>
        <source>MK clues</source>
        <translation>MK 단서</translation>
    </message>
    <message>
        <source>CWD clues</source>
        <translation>CWD 단서</translation>
    </message>
    <message>
        <source>PBM bitmap</source>
        <translation>PBM 비트맵</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>CSV 격자</translation>
    </message>
    <message>
        <source>TSV grid</source>
        <translation>TSV 격자</translation>
    </message>
    <message>
        <source>puzz.link URL</source>
        <translation>puzz.link URL</translation>
    </message>
    <message>
        <source>Tatham Pattern ID</source>
        <translation>Tatham Pattern ID</translation>
    </message>
    <message>
        <source>Gnonograms puzzle</source>
        <translation>Gnonograms 퍼즐</translation>
    </message>
    <message>
        <source>Picmi level set</source>
        <translation>Picmi 레벨 모음</translation>
    </message>
    <message>
        <source>XPM picture</source>
        <translation>XPM 그림</translation>
    </message>
    <message>
        <source>Plain grid</source>
        <translation>단순 격자</translation>
    </message>
    <message>
        <source>Judge clue output</source>
        <translation>채점 형식 단서 출력</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>모든 퍼즐</translation>
    </message>
    <message>
        <source>expected [Dimensions], with the height and the width on a line each</source>
        <translation>[Dimensions]와 한 줄씩 적은 높이, 너비가 필요합니다</translation>
    </message>
    <message>
        <source>the puzzle has more inks than the limit of %1</source>
        <translation>퍼즐의 잉크가 최대 개수(%1개)를 넘습니다</translation>
    </message>
    <message>
        <source>the colour “%1” is not defined in the file</source>
        <translation>“%1” 색상이 파일에 정의되어 있지 않습니다</translation>
    </message>
    <message>
        <source>found “%1”; expected a colour in hexadecimal digits</source>
        <translation>“%1” 대신 16진수 색상이 필요합니다</translation>
    </message>
    <message>
        <source>found “%1”; expected the number of runs, then their lengths</source>
        <translation>“%1” 대신 묶음의 개수와 각 묶음의 길이가 필요합니다</translation>
    </message>
    <message>
        <source>expected the row clues, an empty line, then the column clues</source>
        <translation>행 단서, 빈 줄, 열 단서가 차례로 필요합니다</translation>
    </message>
    <message>
        <source>expected only one empty line, between the rows and the columns</source>
        <translation>빈 줄은 행과 열 사이에 하나만 있어야 합니다</translation>
    </message>
    <message>
        <source>found “%1”; expected a keyword such as “rows”</source>
        <translation>“%1” 대신 “rows” 같은 키워드가 필요합니다</translation>
    </message>
    <message>
        <source>found “%1”; expected a size, from 1</source>
        <translation>“%1” 대신 크기(1 이상)가 필요합니다</translation>
    </message>
    <message>
        <source>expected a line “%1”, followed by clues</source>
        <translation>“%1” 줄과 그 뒤의 단서가 필요합니다</translation>
    </message>
    <message>
        <source>a file with a “goal” but no clues needs “width” and “height”</source>
        <translation>“goal”만 있고 단서가 없는 파일에는 “width”와 “height”가 필요합니다</translation>
    </message>
    <message numerus="yes">
        <source>the goal has %n cell(s); expected %1</source>
        <translation>
            <numerusform>goal이 %n칸입니다. %1칸이어야 합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected %2</source>
        <translation>“%1” 대신 필요한 값: %2</translation>
    </message>
    <message>
        <source>expected a line with “#” between the rows and the columns</source>
        <translation>행과 열 사이에 “#” 줄이 필요합니다</translation>
    </message>
    <message>
        <source>there are more clues than the size allows</source>
        <translation>크기에 비해 단서가 너무 많습니다</translation>
    </message>
    <message>
        <source>the width and the height</source>
        <translation>너비와 높이</translation>
    </message>
    <message>
        <source>the height and the width</source>
        <translation>높이와 너비</translation>
    </message>
    <message>
        <source>the height, and the width on the next line</source>
        <translation>높이와 그다음 줄의 너비</translation>
    </message>
    <message>
        <source>found “%1”; expected a colour such as “a:a #FF0000”</source>
        <translation>“%1” 대신 “a:a #FF0000” 같은 색상이 필요합니다</translation>
    </message>
    <message>
        <source>triangle cells are not supported</source>
        <translation>삼각형 칸은 지원하지 않습니다</translation>
    </message>
    <message>
        <source>found “%1”; expected #RRGGBB or an X11 colour</source>
        <translation>“%1” 대신 #RRGGBB 또는 X11 색상이 필요합니다</translation>
    </message>
    <message>
        <source>expected a line that starts with “:” before the rows and before the columns</source>
        <translation>행 앞과 열 앞에 “:”으로 시작하는 줄이 필요합니다</translation>
    </message>
    <message>
        <source>expected “P1” or “P4”, the width and the height</source>
        <translation>“P1” 또는 “P4”, 너비, 높이가 필요합니다</translation>
    </message>
    <message>
        <source>found “%1”; expected an XPM file in the folder of the set</source>
        <translation>“%1” 대신 모음 폴더에 있는 XPM 파일이 필요합니다</translation>
    </message>
    <message>
        <source>the link is damaged at “%1”</source>
        <translation>링크의 “%1” 부분이 손상되었습니다</translation>
    </message>
    <message>
        <source>the link is to a “%1” puzzle; expected a nonogram</source>
        <translation>노노그램이 아니라 “%1” 퍼즐의 링크입니다</translation>
    </message>
    <message>
        <source>expected a link such as %1</source>
        <translation>%1 같은 링크가 필요합니다</translation>
    </message>
    <message>
        <source>puzz.link cannot hold a clue that has more runs than fit in its line</source>
        <translation>puzz.link에는 줄에 들어갈 수 있는 것보다 묶음이 많은 단서를 담을 수 없습니다</translation>
    </message>
    <message>
        <source>puzz.link cannot hold a run longer than %1</source>
        <translation>puzz.link에는 %1칸보다 긴 묶음을 담을 수 없습니다</translation>
    </message>
    <message>
        <source>this could be “%1” or “%2”; choose with --from %3 or --from %4, or by the extension</source>
        <translation>“%1” 형식일 수도, “%2” 형식일 수도 있습니다. --from %3 또는 --from %4 옵션이나 확장자로 지정하세요</translation>
    </message>
    <message>
        <source>this is a board of the block game; expected a nonogram</source>
        <translation>노노그램이 아니라 블록 게임의 격자입니다</translation>
    </message>
    <message>
        <source>this is not a text file; expected a puzzle</source>
        <translation>텍스트 파일이 아닙니다. 퍼즐이 필요합니다</translation>
    </message>
    <message>
        <source>puzzle %1 is left out: %2</source>
        <translation>%1번 퍼즐을 제외합니다: %2</translation>
    </message>
    <message>
        <source>the file is empty; expected a puzzle</source>
        <translation>파일이 비어 있습니다. 퍼즐이 필요합니다</translation>
    </message>
    <message>
        <source>expected a game ID such as %1</source>
        <translation>%1 같은 게임 ID가 필요합니다</translation>
    </message>
    <message>
        <source>this is a random seed, which holds no clues; in Pattern, copy the game ID instead</source>
        <translation>단서가 들어 있지 않은 무작위 시드입니다. Pattern에서 게임 ID를 복사하세요</translation>
    </message>
    <message numerus="yes">
        <source>the ID has %n clue(s); expected %1</source>
        <translation>
            <numerusform>ID에 단서가 %n개 있습니다. %1개여야 합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>expected each row of the picture between two “|”</source>
        <translation>그림의 각 행은 두 “|” 사이에 있어야 합니다</translation>
    </message>
    <message>
        <source>Gridwright&apos;s extra data in the file (&lt;?gridwright …?&gt;) is damaged, so it is ignored</source>
        <translation>파일에 든 Gridwright의 추가 데이터(&lt;?gridwright …?&gt;)가 손상되어 무시합니다</translation>
    </message>
    <message>
        <source>Gridwright&apos;s extra data, which is damaged</source>
        <translation>손상된 Gridwright 추가 데이터</translation>
    </message>
    <message>
        <source>data added by a newer version of Gridwright</source>
        <translation>더 새로운 Gridwright가 추가한 내용</translation>
    </message>
    <message>
        <source>puzzles of the type “%1” are not supported</source>
        <translation>“%1” 유형의 퍼즐은 지원하지 않습니다</translation>
    </message>
    <message>
        <source>the XML element “%1”</source>
        <translation>XML 요소 “%1”</translation>
    </message>
    <message>
        <source>found “%1”; expected clues of the type “rows” or “columns”</source>
        <translation>“%1” 대신 “rows” 또는 “columns” 유형의 단서가 필요합니다</translation>
    </message>
    <message>
        <source>a run has the colour of the background</source>
        <translation>배경과 색이 같은 묶음이 있습니다</translation>
    </message>
    <message>
        <source>the other solutions in the file</source>
        <translation>파일에 있는 다른 해</translation>
    </message>
    <message>
        <source>the puzzle has clues only for its rows or only for its columns</source>
        <translation>퍼즐에 행 단서와 열 단서 중 한쪽만 있습니다</translation>
    </message>
    <message>
        <source>a character that stands for one of the file&apos;s colours</source>
        <translation>파일의 색 하나를 나타내는 문자</translation>
    </message>
    <message>
        <source>the XML starts with &lt;%1&gt;; expected &lt;puzzleset&gt;</source>
        <translation>XML의 첫 요소가 &lt;%1&gt;입니다. &lt;puzzleset&gt;이어야 합니다</translation>
    </message>
    <message>
        <source>the format “%1” can be read, but not written</source>
        <translation>“%1” 형식은 읽을 수만 있고 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>the format “%1” needs the picture, and there are only clues</source>
        <translation>“%1” 형식에는 그림이 필요한데 단서만 있습니다</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB, and could not be opened again</source>
        <translation>파일이 최대 크기(%1 MiB)를 넘게 되어 다시 열 수 없습니다</translation>
    </message>
    <message>
        <source>the colours (all inks become black)</source>
        <translation>색상(모든 잉크가 검은색이 됨)</translation>
    </message>
    <message>
        <source>the palette (only black remains)</source>
        <translation>팔레트(검은색만 남음)</translation>
    </message>
    <message>
        <source>the colour of the background</source>
        <translation>배경색</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>the author</source>
        <translation>작가</translation>
    </message>
    <message>
        <source>the copyright</source>
        <translation>저작권</translation>
    </message>
    <message>
        <source>the licence</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>the property “%1”</source>
        <translation>“%1” 속성</translation>
    </message>
    <message>
        <source>the format “%1” holds one puzzle, and there are %2</source>
        <translation>“%1” 형식에는 퍼즐을 하나만 담을 수 있는데 %2개가 있습니다</translation>
    </message>
    <message>
        <source>the picture (only its clues are saved)</source>
        <translation>그림(단서만 저장됨)</translation>
    </message>
    <message>
        <source>the picture that disagrees with the clues</source>
        <translation>단서와 맞지 않는 그림</translation>
    </message>
    <message>
        <source>which cells are locked</source>
        <translation>칸 잠금 정보</translation>
    </message>
    <message>
        <source>the entity “&amp;%1;” is unknown; external and nested entities are never expanded</source>
        <translation>알 수 없는 엔티티 “&amp;%1;”입니다. 외부 엔티티와 중첩 엔티티는 확장하지 않습니다</translation>
    </message>
    <message>
        <source>entities expand to more characters than the limit of %1</source>
        <translation>엔티티를 확장하면 최대 글자 수(%1자)를 넘습니다</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1 levels</source>
        <translation>XML 중첩이 최대 깊이(%1)를 넘습니다</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>XML이 손상되었습니다: %1</translation>
    </message>
    <message>
        <source>expected the width, the height, the colours and the characters per pixel</source>
        <translation>너비, 높이, 색상 수, 픽셀당 문자 수가 필요합니다</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>매우 쉬움</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>어려움</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>매우 어려움</translation>
    </message>
    <message>
        <source>%1 (%2 of 5)</source>
        <translation>%1(%2/5)</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 또는 %2</translation>
    </message>
    <message>
        <source>There is a mistake in row %1.</source>
        <translation>%1행에 실수가 있습니다.</translation>
    </message>
    <message>
        <source>There is a mistake in column %1.</source>
        <translation>%1열에 실수가 있습니다.</translation>
    </message>
    <message>
        <source>Its clue no longer fits around your marks.</source>
        <translation>지금의 표시로는 이 줄의 단서를 맞출 수 없습니다.</translation>
    </message>
    <message>
        <source>Its own clue still fits, but with these marks the other clues cannot all be met.</source>
        <translation>이 줄의 단서에는 맞지만, 이 표시로는 다른 단서를 모두 맞출 수 없습니다.</translation>
    </message>
    <message>
        <source>Clear cell %1.</source>
        <translation>%1번 칸을 지우세요.</translation>
    </message>
    <message>
        <source>Clear cells %1.</source>
        <translation>%1번 칸을 지우세요.</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>퍼즐을 풀었습니다.</translation>
    </message>
    <message>
        <source>You have to guess now. The clues have more than one solution, and any of them counts.</source>
        <translation>이제 추측할 수밖에 없습니다. 해가 여러 개이며 어느 것이든 정답입니다.</translation>
    </message>
    <message>
        <source>You have to guess now: no row or column decides another cell, and neither does testing a single cell. Try a cell, and undo if it leads nowhere.</source>
        <translation>이제 추측할 수밖에 없습니다. 어떤 줄이나 가정 하나로도 칸을 더 확정할 수 없습니다. 한 칸을 시도해 보고 막히면 실행 취소하세요.</translation>
    </message>
    <message>
        <source>No solution has all of your marks. Undo your latest guess.</source>
        <translation>지금의 표시를 모두 만족하는 해가 없습니다. 마지막 추측을 실행 취소하세요.</translation>
    </message>
    <message>
        <source>The search for a hint was stopped.</source>
        <translation>힌트 찾기를 중지했습니다.</translation>
    </message>
    <message>
        <source>First rule out some inks.</source>
        <translation>먼저 불가능한 잉크를 제외하세요.</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <translation>%1행을 보세요.</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation>%1열을 보세요.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No line settles a cell on its own. Try an assumption at row %1, column %2.</source>
        <translation>한 줄만 보고 확정할 수 있는 칸이 없습니다. %1행 %2열에서 가정을 해 보세요.</translation>
    </message>
    <message>
        <source>Cross out row %1, column %2.</source>
        <translation>%1행 %2열에 X 표시를 하세요.</translation>
    </message>
    <message>
        <source>Fill row %1, column %2.</source>
        <translation>%1행 %2열을 칠하세요.</translation>
    </message>
    <message>
        <source>Now the clue of row %1 cannot fit, so the assumption is wrong.</source>
        <translation>그러면 %1행의 단서를 맞출 수 없으므로 가정이 틀렸습니다.</translation>
    </message>
    <message>
        <source>Now the clue of column %1 cannot fit, so the assumption is wrong.</source>
        <translation>그러면 %1열의 단서를 맞출 수 없으므로 가정이 틀렸습니다.</translation>
    </message>
    <message>
        <source>So row %1, column %2 can only be %3.</source>
        <translation>따라서 %1행 %2열에 가능한 것은 %3뿐입니다.</translation>
    </message>
    <message>
        <source>Row %1, column %2 gets the same value in every case, so that value is certain.</source>
        <translation>어느 경우에나 %1행 %2열의 결과가 같으므로 이 칸은 확정됩니다.</translation>
    </message>
    <message>
        <source>Cell %1 can only be %2.</source>
        <translation>%1번 칸에 가능한 것은 %2뿐입니다.</translation>
    </message>
    <message>
        <source>Cells %1 can only be %2.</source>
        <translation>%1번 칸에 가능한 것은 %2뿐입니다.</translation>
    </message>
    <message>
        <source>Cell %1 must be empty.</source>
        <translation>%1번 칸은 비어 있어야 합니다.</translation>
    </message>
    <message>
        <source>Cells %1 must be empty.</source>
        <translation>%1번 칸은 비어 있어야 합니다.</translation>
    </message>
    <message>
        <source>Cell %1 must be filled.</source>
        <translation>%1번 칸은 칠해야 합니다.</translation>
    </message>
    <message>
        <source>Cells %1 must be filled.</source>
        <translation>%1번 칸은 칠해야 합니다.</translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 is empty.</source>
        <translation>%1행 %2열이 비어 있다고 가정합니다.</translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 is filled.</source>
        <translation>%1행 %2열이 칠해져 있다고 가정합니다.</translation>
    </message>
    <message>
        <source>Cross out cell %1.</source>
        <translation>%1번 칸에 X 표시를 하세요.</translation>
    </message>
    <message>
        <source>Cross out cells %1.</source>
        <translation>%1번 칸에 X 표시를 하세요.</translation>
    </message>
    <message>
        <source>Fill cell %1.</source>
        <translation>%1번 칸을 칠하세요.</translation>
    </message>
    <message>
        <source>Fill cells %1.</source>
        <translation>%1번 칸을 칠하세요.</translation>
    </message>
    <message>
        <source>The rest needs guessing: no row or column decides another cell, and neither does testing a single cell. Cells still open: %1.</source>
        <translation>이제 추측할 수밖에 없습니다. 어떤 줄이나 가정 하나로도 칸을 더 확정할 수 없습니다. 미확정 칸: %1개.</translation>
    </message>
    <message>
        <source>The clues contradict each other, so the puzzle has no solution.</source>
        <translation>단서가 서로 모순되어 퍼즐에 해가 없습니다.</translation>
    </message>
    <message>
        <source>Time ran out. Cells still open: %1.</source>
        <translation>시간이 초과되었습니다. 미확정 칸: %1개.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>Full or empty line</source>
        <translation>꽉 찬 줄 또는 빈 줄</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>겹침</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>가장자리</translation>
    </message>
    <message>
        <source>Gap too small</source>
        <translation>좁은 틈</translation>
    </message>
    <message>
        <source>Line logic</source>
        <translation>줄 논리</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>가정 추론</translation>
    </message>
    <message>
        <source>No other ink can touch it there.</source>
        <translation>그 자리에서는 다른 잉크가 맞닿을 수 없습니다.</translation>
    </message>
    <message>
        <source>It has no runs, so all of it stays empty.</source>
        <translation>묶음이 없으므로 줄 전체가 빈칸입니다.</translation>
    </message>
    <message>
        <source>The %1 takes up all the room there is.</source>
        <translation>길이 %1 묶음이 남은 공간을 모두 차지합니다.</translation>
    </message>
    <message>
        <source>The runs and the spaces they need add up to %1, which is all the room there is, so they fit only one way.</source>
        <translation>묶음과 필요한 간격을 더하면 %1칸으로 남은 공간과 같으므로, 놓는 방법은 하나뿐입니다.</translation>
    </message>
    <message>
        <source>All of its runs are in place, so the rest stays empty.</source>
        <translation>모든 묶음이 자리를 잡았으므로 나머지는 빈칸입니다.</translation>
    </message>
    <message>
        <source>The block at %1 can only be part of the %2.</source>
        <translation>%1번 칸의 덩어리는 길이 %2 묶음에만 속할 수 있습니다.</translation>
    </message>
    <message>
        <source>Counting from one end of the line, the %2 is the first unfinished run. It does not fit before the block at %1, so that block is part of it.</source>
        <translation>길이 %2 묶음은 줄의 한쪽 끝에서 볼 때 첫 미완성 묶음입니다. %1번 칸의 덩어리 앞에는 들어가지 않으므로 이 덩어리는 그 묶음의 일부입니다.</translation>
    </message>
    <message>
        <source>The block at %1 is as long as any run that can lie there, so it cannot grow.</source>
        <translation>%1번 칸의 덩어리는 그 자리에 올 수 있는 가장 긴 묶음과 길이가 같아 더 길어질 수 없습니다.</translation>
    </message>
    <message>
        <source>The block at %1 is the whole of the %2, so it cannot grow.</source>
        <translation>%1번 칸의 덩어리는 길이 %2 묶음 전체이므로 더 길어질 수 없습니다.</translation>
    </message>
    <message>
        <source>The gap at %1 is too small: the shortest run that could go there is %2 long.</source>
        <translation>%1번 칸의 틈은 너무 좁습니다. 그 자리에 올 수 있는 가장 짧은 묶음도 %2칸입니다.</translation>
    </message>
    <message>
        <source>Joining the block at %1 to its neighbour would make a block of %2, longer than any run that can lie there.</source>
        <translation>%1번 칸의 덩어리를 이웃 덩어리와 이으면 %2칸이 되어, 그 자리에 올 수 있는 어떤 묶음보다도 깁니다.</translation>
    </message>
    <message>
        <source>Any run that can cover the block at %1 is at least %2 long. There is too little room on one side, so the block must extend to the other side.</source>
        <translation>%1번 칸의 덩어리를 덮을 수 있는 묶음은 적어도 %2칸입니다. 한쪽은 공간이 부족하므로 반대쪽으로 뻗어야 합니다.</translation>
    </message>
    <message>
        <source>The filled cells must be covered too, which leaves the %1 less room.</source>
        <translation>이미 칠한 칸도 덮어야 하므로 길이 %1 묶음이 놓일 공간이 줄어듭니다.</translation>
    </message>
    <message>
        <source>The rest of the line leaves the %1 only one place: %2.</source>
        <translation>줄의 나머지를 고려하면 길이 %1 묶음의 자리는 %2번 칸뿐입니다.</translation>
    </message>
    <message>
        <source>Furthest left, the %1 lies at %2; furthest right, at %3. Wherever it lies, it covers what these two places share.</source>
        <translation>길이 %1 묶음은 맨 왼쪽에 놓으면 %2번 칸, 맨 오른쪽에 놓으면 %3번 칸입니다. 어디에 놓아도 두 자리가 겹치는 부분은 덮습니다.</translation>
    </message>
    <message>
        <source>At its highest, the %1 lies at %2; at its lowest, at %3. Wherever it lies, it covers what these two places share.</source>
        <translation>길이 %1 묶음은 맨 위에 놓으면 %2번 칸, 맨 아래에 놓으면 %3번 칸입니다. 어디에 놓아도 두 자리가 겹치는 부분은 덮습니다.</translation>
    </message>
    <message>
        <source>Try filling cell %1: however the runs are placed, the clue no longer fits.</source>
        <translation>%1번 칸을 칠해 보세요. 묶음을 어떻게 놓아도 단서에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Try each ink in cell %1, and a cross: only one of them lets the clue fit.</source>
        <translation>%1번 칸에 각 잉크와 X 표시를 넣어 보세요. 그중 하나만 단서에 맞습니다.</translation>
    </message>
    <message>
        <source>Try a cross in cell %1: however the runs are placed, the clue no longer fits.</source>
        <translation>%1번 칸에 X 표시를 해 보세요. 묶음을 어떻게 놓아도 단서에 맞지 않습니다.</translation>
    </message>
    <message>
        <source>Test the other open cells in the same way.</source>
        <translation>다른 미확정 칸도 같은 방법으로 확인하세요.</translation>
    </message>
    <message>
        <source>The %1 is in place at %2.</source>
        <translation>길이 %1 묶음은 %2번 칸에 자리를 잡았습니다.</translation>
    </message>
    <message>
        <source>The %1 must cover the block at %2, so it ends at cell %3 at the latest.</source>
        <translation>길이 %1 묶음은 %2번 칸의 덩어리를 덮어야 하므로 늦어도 %3번 칸에서 끝납니다.</translation>
    </message>
    <message>
        <source>The %1 must cover the block at %2, so it starts at cell %3 at the earliest.</source>
        <translation>길이 %1 묶음은 %2번 칸의 덩어리를 덮어야 하므로 빨라도 %3번 칸에서 시작합니다.</translation>
    </message>
    <message>
        <source>The %1 ends at cell %2 at the latest.</source>
        <translation>길이 %1 묶음은 늦어도 %2번 칸에서 끝납니다.</translation>
    </message>
    <message>
        <source>The %1 starts at cell %2 at the earliest.</source>
        <translation>길이 %1 묶음은 빨라도 %2번 칸에서 시작합니다.</translation>
    </message>
    <message>
        <source>No run lies between the two.</source>
        <translation>둘 사이에는 묶음이 없습니다.</translation>
    </message>
    <message>
        <source>No run comes before it.</source>
        <translation>그 앞에는 묶음이 없습니다.</translation>
    </message>
    <message>
        <source>No run comes after it.</source>
        <translation>그 뒤에는 묶음이 없습니다.</translation>
    </message>
    <message>
        <source>%1 (run %2 of the clue)</source>
        <extracomment>Tells apart equal numbers in one clue: &quot;the 2 (run 3 of the clue)&quot; is its third number.</extracomment>
        <translation>%1(단서의 %2번째)</translation>
    </message>
    <message>
        <source>the image has %1 × %2 pixels; the limit is %3 megapixels</source>
        <translation>이미지가 %1 × %2픽셀입니다. 최대 크기는 %3메가픽셀입니다</translation>
    </message>
    <message>
        <source>this is not an image; expected one of: %1</source>
        <translation>이미지가 아닙니다. 지원 형식: %1</translation>
    </message>
    <message>
        <source>stopped before the image was read</source>
        <translation>이미지를 다 읽기 전에 중지했습니다</translation>
    </message>
    <message>
        <source>the %1 image is damaged, cut short, or of an unsupported kind</source>
        <translation>%1 이미지가 손상되었거나, 잘렸거나, 지원하지 않는 종류입니다</translation>
    </message>
    <message>
        <source>the image is empty</source>
        <translation>이미지가 비어 있습니다</translation>
    </message>
    <message>
        <source>the test was cancelled</source>
        <translation>테스트가 취소되었습니다</translation>
    </message>
    <message>
        <source>Input %1 failed. Looking for a smaller one…</source>
        <translation>%1번 입력에서 실패했습니다. 더 작은 입력을 찾는 중…</translation>
    </message>
    <message>
        <source>Trying input %1 of %2…</source>
        <translation>입력 %1/%2 시도 중…</translation>
    </message>
    <message>
        <source>“%1” is source code, not a program; put its interpreter first, as in: %2 %1</source>
        <translation>“%1” 파일은 프로그램이 아니라 소스 코드입니다. 인터프리터를 앞에 적으세요. 예: %2 %1</translation>
    </message>
    <message>
        <source>“%1” is source code, not a program; compile it and use the result</source>
        <translation>“%1” 파일은 프로그램이 아니라 소스 코드입니다. 컴파일한 결과를 사용하세요</translation>
    </message>
    <message>
        <source>no program was given</source>
        <translation>프로그램이 지정되지 않았습니다</translation>
    </message>
    <message>
        <source>the folder “%1” does not exist</source>
        <translation>“%1” 폴더가 없습니다</translation>
    </message>
    <message>
        <source>the program “%1” was not found</source>
        <translation>“%1” 프로그램을 찾을 수 없습니다</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a program</source>
        <translation>“%1” 경로는 프로그램이 아니라 폴더입니다</translation>
    </message>
    <message>
        <source>“%1” is not an executable file</source>
        <translation>“%1” 파일은 실행 파일이 아닙니다</translation>
    </message>
    <message>
        <source>“%1” is not on the PATH; for the file in this folder, write ./%1</source>
        <translation>“%1” 프로그램이 PATH에 없습니다. 이 폴더의 파일이라면 ./%1 형태로 적으세요</translation>
    </message>
    <message>
        <source>cannot start “%1”: %2</source>
        <translation>“%1” 프로그램을 시작할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>The program crashed: it ended with exit code %1.</source>
        <translation>프로그램이 비정상 종료되었습니다. 종료 코드는 %1입니다.</translation>
    </message>
    <message>
        <source>The program crashed with a segmentation fault: look for a bad index or endless recursion.</source>
        <translation>프로그램이 세그멘테이션 오류로 비정상 종료되었습니다. 잘못된 인덱스나 무한 재귀가 없는지 확인하세요.</translation>
    </message>
    <message>
        <source>The program crashed: it aborted, as after a failed assertion or an uncaught exception.</source>
        <translation>프로그램이 비정상 종료되었습니다(abort). assert 실패나 처리되지 않은 예외 등이 원인입니다.</translation>
    </message>
    <message>
        <source>The program crashed: the system ended it with code %1.</source>
        <translation>프로그램이 비정상 종료되었습니다. 시스템이 종료했으며 코드는 %1입니다.</translation>
    </message>
    <message numerus="yes">
        <source>Passed: the program was right on %n input(s).</source>
        <translation>
            <numerusform>통과: 프로그램이 입력 %n개를 맞혔습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong answer: the program printed nothing.</source>
        <translation>틀렸습니다. 프로그램이 아무것도 출력하지 않았습니다.</translation>
    </message>
    <message>
        <source>Wrong answer. This is the smallest input found on which the program fails.</source>
        <translation>틀렸습니다. 찾아낸 반례 중 가장 작은 입력입니다.</translation>
    </message>
    <message>
        <source>The program did not finish within the time limit of %1 s.</source>
        <translation>프로그램이 시간 제한(%1초) 안에 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>The program printed more than %1 MiB and was stopped.</source>
        <translation>프로그램의 출력이 %1 MiB를 넘어 중지했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The program’s answers on all boards tried fit %n known mistake(s).</source>
        <translation>
            <numerusform>시도한 모든 격자에서 프로그램의 답이 알려진 실수 %n개와 일치합니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>this is not a progress file</source>
        <translation>진행 상황 파일이 아닙니다</translation>
    </message>
    <message>
        <source>the file was written by a newer version of Gridwright</source>
        <translation>더 새로운 버전의 Gridwright에서 만든 파일입니다</translation>
    </message>
    <message>
        <source>the marks do not fit the puzzle</source>
        <translation>표시가 퍼즐과 맞지 않습니다</translation>
    </message>
    <message>
        <source>cannot remove the file: %1</source>
        <translation>파일을 삭제할 수 없습니다: %1</translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation>해를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Sheet %1 across, %2 down</source>
        <translation>가로 %1번째, 세로 %2번째 장</translation>
    </message>
    <message>
        <source>Nonogram</source>
        <translation>노노그램</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>작가: %1</translation>
    </message>
    <message>
        <source>Solution on page %1</source>
        <translation>정답은 %1페이지</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>black</source>
        <translation>검은색</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>회색</translation>
    </message>
    <message>
        <source>light grey</source>
        <translation>밝은 회색</translation>
    </message>
    <message>
        <source>white</source>
        <translation>흰색</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>진한 빨간색</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>분홍색</translation>
    </message>
    <message>
        <source>red</source>
        <translation>빨간색</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>갈색</translation>
    </message>
    <message>
        <source>beige</source>
        <translation>베이지색</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>주황색</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>올리브색</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>노란색</translation>
    </message>
    <message>
        <source>dark green</source>
        <translation>진한 초록색</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>연두색</translation>
    </message>
    <message>
        <source>green</source>
        <translation>초록색</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>청록색</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>남색</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>하늘색</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>파란색</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>보라색</translation>
    </message>
    <message>
        <source>stopped before all pages were done</source>
        <translation>모든 페이지를 마치기 전에 중지했습니다</translation>
    </message>
    <message>
        <source>one image holds at most %1 pages, and these are %2; use PDF</source>
        <translation>이미지 하나에는 최대 %1페이지를 담을 수 있는데 %2페이지입니다. PDF를 사용하세요</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>이미지를 만들 메모리가 부족합니다</translation>
    </message>
    <message>
        <source>there is no page %1</source>
        <translation>%1페이지가 없습니다</translation>
    </message>
    <message>
        <source>printing could not be started</source>
        <translation>인쇄를 시작할 수 없습니다</translation>
    </message>
    <message>
        <source>printing failed</source>
        <translation>인쇄하지 못했습니다</translation>
    </message>
    <message numerus="yes">
        <source>The clue of row %1 needs %n cell(s), but the row has only %2.</source>
        <translation>
            <numerusform>%1행의 단서에는 %n칸이 필요한데 행은 %2칸뿐입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue of column %1 needs %n cell(s), but the column has only %2.</source>
        <translation>
            <numerusform>%1열의 단서에는 %n칸이 필요한데 열은 %2칸뿐입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row clues add up to %1, but the column clues to %2.</source>
        <translation>행 단서의 합은 %1인데 열 단서의 합은 %2입니다.</translation>
    </message>
    <message>
        <source>Each clue fits its own line, but no picture fits them all.</source>
        <translation>각 단서는 자기 줄에 들어가지만 모든 단서에 맞는 그림은 없습니다.</translation>
    </message>
    <message>
        <source>Unique by line logic</source>
        <translation>유일해(줄 논리)</translation>
    </message>
    <message>
        <source>Unique with lookahead</source>
        <translation>유일해(가정 추론)</translation>
    </message>
    <message>
        <source>Unique by search</source>
        <translation>유일해(탐색)</translation>
    </message>
    <message numerus="yes">
        <source>Ambiguous: another solution differs in %n cell(s)</source>
        <translation>
            <numerusform>복수해: %n칸이 다른 해가 있음</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: the clues contradict each other</source>
        <translation>해 없음: 단서가 서로 모순됨</translation>
    </message>
    <message>
        <source>Undecided: too large to search</source>
        <translation>미판정: 탐색하기에 너무 큼</translation>
    </message>
    <message>
        <source>Undecided: time ran out</source>
        <translation>미판정: 시간 초과</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>X 표시</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>there is no command or file %1; see gridwright --help</source>
        <translation>명령 또는 파일이 없습니다: %1. gridwright --help를 참고하세요</translation>
    </message>
    <message>
        <source>its #! line names no existing program, or has a Windows line ending (CRLF)</source>
        <translation>#! 줄이 가리키는 프로그램이 없거나, 그 줄이 Windows 줄 바꿈(CRLF)으로 끝납니다</translation>
    </message>
    <message>
        <source>Print the deductions that solve a puzzle, easiest first, each with its reason.</source>
        <translation>퍼즐을 푸는 추론을 쉬운 것부터 이유와 함께 출력합니다.</translation>
    </message>
    <message>
        <source>Stop after SECONDS (120 by default), and print the steps so far.</source>
        <translation>SECONDS초(기본값 120) 뒤에 멈추고 그때까지의 단계를 출력합니다.</translation>
    </message>
    <message>
        <source>it has a control character</source>
        <translation>제어 문자가 들어 있습니다</translation>
    </message>
    <message>
        <source>See which inks can go where in rows %1.</source>
        <translation>%1행에서 어느 잉크가 어디에 올 수 있는지 살펴보세요.</translation>
    </message>
    <message>
        <source>See which inks can go where in columns %1.</source>
        <translation>%1열에서 어느 잉크가 어디에 올 수 있는지 살펴보세요.</translation>
    </message>
    <message>
        <source>Try each ink at row %1, column %2, and follow the lines.</source>
        <translation>%1행 %2열에 잉크를 하나씩 가정하고 줄을 따라가 보세요.</translation>
    </message>
    <message>
        <source>the program “%1” was not found; for “%2” with arguments, leave out the quotes</source>
        <translation>“%1” 프로그램을 찾을 수 없습니다. “%2”에 인수를 주려면 따옴표를 빼세요</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…외 %n개.</numerusform>
        </translation>
    </message>
    <message>
        <source>One score can match by chance; “gridwright judge” checks many boards.</source>
        <translation>점수 하나는 우연히 일치할 수 있습니다. “gridwright judge”는 여러 격자로 확인합니다.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>“%1” 파일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>Prints a line for each row, an empty line, then a line for each column: the number of runs,
then their lengths. In colour, each length has its ink&apos;s letter after it. Two empty lines
separate one puzzle from the next.</source>
        <translation>행마다 한 줄, 빈 줄, 이어서 열마다 한 줄을 출력합니다. 각 줄은 묶음의 개수와
그 길이들입니다. 컬러 퍼즐에서는 길이 뒤에 잉크 문자가 붙습니다. 퍼즐 사이는
빈 줄 두 개로 구분합니다.</translation>
    </message>
    <message>
        <source>In step %1 the boards diverge in the phase “%2”, first at %3.</source>
        <translation>%1단계의 “%2” 동작에서 격자가 달라집니다. 첫 위치는 %3입니다.</translation>
    </message>
    <message>
        <source>these clues are still being typed; finish them in the window</source>
        <translation>아직 입력 중인 단서입니다. 창에서 입력을 마치세요</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>유일해</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>복수해</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해 없음</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>미판정</translation>
    </message>
    <message>
        <source>this file of typed clues is damaged</source>
        <translation>입력 중인 단서 파일이 손상되었습니다</translation>
    </message>
    <message>
        <source>some of the text is not valid UTF-8 and is shown as “�”; to keep it, convert the file to UTF-8 before opening it</source>
        <translation>일부 텍스트가 올바른 UTF-8이 아니어서 “�”로 표시됩니다. 보존하려면 파일을 UTF-8로 변환한 뒤 여세요</translation>
    </message>
    <message>
        <source>the text that is not valid UTF-8 (it is saved as “�”)</source>
        <translation>올바른 UTF-8이 아닌 텍스트(“�”로 저장됨)</translation>
    </message>
    <message>
        <source>stopped before the file was read</source>
        <translation>파일을 다 읽기 전에 중지되었습니다</translation>
    </message>
    <message>
        <source>the names of the inks</source>
        <translation>잉크 이름</translation>
    </message>
    <message>
        <source>the collection’s title</source>
        <translation>모음집 제목</translation>
    </message>
    <message>
        <source>the collection’s author</source>
        <translation>모음집 작가</translation>
    </message>
    <message>
        <source>the collection’s copyright</source>
        <translation>모음집 저작권</translation>
    </message>
    <message>
        <source>the print settings</source>
        <translation>인쇄 설정</translation>
    </message>
    <message numerus="yes">
        <source>the %n puzzle(s) that could not be read</source>
        <translation>
            <numerusform>읽을 수 없는 퍼즐 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>a newer version of Gridwright saved this file; data that this version does not understand is ignored</source>
        <translation>더 새로운 Gridwright가 저장한 파일입니다. 이 버전이 모르는 내용은 무시합니다</translation>
    </message>
    <message>
        <source>the format “%1” needs at least one puzzle</source>
        <translation>“%1” 형식에는 퍼즐이 하나 이상 있어야 합니다</translation>
    </message>
    <message>
        <source>the XML has no element within the limit of its first %1 KiB</source>
        <translation>XML의 처음 %1 KiB 안에 요소가 없습니다</translation>
    </message>
    <message>
        <source>One mark here is a guess that conflicts with your other marks.</source>
        <translation>여기 표시 하나는 다른 표시와 어긋나는 추측입니다.</translation>
    </message>
    <message>
        <source>These clues have no solution, whatever you mark. Check them for a typo.</source>
        <translation>이 단서는 어떻게 표시해도 해가 없습니다. 오타가 없는지 확인하세요.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1(%2)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여넣은 텍스트</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>새 퍼즐</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>Swap the rows and the columns of what is read.</source>
        <translation>읽은 내용의 행과 열을 맞바꿉니다.</translation>
    </message>
    <message>
        <source>%1; --transpose swaps rows and columns</source>
        <translation>%1. --transpose로 행과 열을 맞바꿀 수 있습니다</translation>
    </message>
    <message>
        <source>Write even if a check fails, data is lost or a different kind of file is replaced.</source>
        <translation>다른 종류의 파일을 덮어쓰거나 데이터를 잃거나 검사에 실패해도 씁니다.</translation>
    </message>
    <message>
        <source>writing over the file would drop: %1; nothing was written. Write to another file, or use --force.</source>
        <translation>파일을 덮어쓰면 다음을 잃습니다: %1. 아무것도 쓰지 않았습니다. 다른 파일에 쓰거나 --force를 사용하세요.</translation>
    </message>
    <message>
        <source>a single puzzle</source>
        <translation>퍼즐 하나</translation>
    </message>
    <message>
        <source>a set of puzzles</source>
        <translation>퍼즐 모음</translation>
    </message>
    <message>
        <source>an export from Gridwright</source>
        <translation>Gridwright에서 내보낸 파일</translation>
    </message>
    <message>
        <source>a board of the block game</source>
        <translation>블록 게임의 격자</translation>
    </message>
    <message>
        <source>an image from elsewhere</source>
        <translation>다른 곳에서 작가미지</translation>
    </message>
    <message>
        <source>something that Gridwright cannot read</source>
        <translation>Gridwright가 읽을 수 없는 내용</translation>
    </message>
    <message>
        <source>the file holds %1, and the new content is %2; nothing was written. --force replaces it.</source>
        <translation>파일의 내용은 %1, 새 내용은 %2입니다. 아무것도 쓰지 않았습니다. --force를 쓰면 덮어씁니다.</translation>
    </message>
    <message>
        <source>this is an image; make a puzzle of it first, with “gridwright convert IMAGE -o PUZZLE.pbn”</source>
        <translation>이미지 파일입니다. 먼저 “gridwright convert IMAGE -o PUZZLE.pbn”으로 퍼즐을 만드세요</translation>
    </message>
    <message>
        <source>the XML processing instructions for other programs</source>
        <translation>다른 프로그램을 위한 XML 처리 명령</translation>
    </message>
    <message>
        <source>the repeated “%1” entries (only one is kept)</source>
        <translation>반복된 “%1” 항목(하나만 남음)</translation>
    </message>
    <message>
        <source>puzz.link text</source>
        <translation>puzz.link 텍스트</translation>
    </message>
    <message>
        <source>Picture in symbols</source>
        <translation>기호로 그린 그림</translation>
    </message>
    <message>
        <source>Clue lists</source>
        <translation>단서 목록</translation>
    </message>
    <message>
        <source>this JSON holds no puzzle; expected two lists of clues named like “rows” and “columns”, or a matrix of zeros and ones</source>
        <translation>이 JSON에는 퍼즐이 없습니다. “rows”, “columns” 같은 이름의 단서 목록 두 개나 0과 1의 행렬이 필요합니다</translation>
    </message>
    <message>
        <source>the size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>the height, the width</source>
        <translation>높이, 너비</translation>
    </message>
    <message>
        <source>the width, the height</source>
        <translation>너비, 높이</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) from the bottom</source>
        <translation>
            <numerusform>아래부터 행 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>행 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>열 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>the file does not say which clues are the rows, and was read as %1</source>
        <translation>어느 단서가 행인지 파일에 적혀 있지 않아 다음 순서로 읽었습니다: %1</translation>
    </message>
    <message>
        <source>%1, with a count before each clue</source>
        <translation>%1 (단서마다 앞에 개수가 있음)</translation>
    </message>
    <message>
        <source>found “%1”; expected the lengths of runs</source>
        <translation>“%1” 대신 묶음의 길이가 필요합니다</translation>
    </message>
    <message>
        <source>this is a “%1” puzzle; expected a nonogram</source>
        <translation>“%1” 퍼즐입니다. 노노그램이 필요합니다</translation>
    </message>
    <message>
        <source>the table of clues is too short for the size</source>
        <translation>단서 표가 크기에 비해 너무 짧습니다</translation>
    </message>
    <message>
        <source>found “%1”; expected a puzzle: lists of clues for the rows and the columns, or a picture in two symbols such as “#” and “.”</source>
        <translation>“%1” 대신 퍼즐, 즉 행과 열의 단서 목록이나 “#”과 “.” 같은 두 기호로 그린 그림이 필요합니다</translation>
    </message>
    <message>
        <source>“%1” is taken for the filled cells</source>
        <translation>“%1” 문자를 칠한 칸으로 읽습니다</translation>
    </message>
    <message>
        <source>the XML attribute “%1”</source>
        <translation>XML 속성 “%1”</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>행과 열 맞바꾸기</translation>
    </message>
    <message>
        <source>Likely typo: %1</source>
        <translation>오타로 보이는 곳: %1</translation>
    </message>
    <message>
        <source>Use N threads (by default, one for each processor).</source>
        <translation>스레드를 N개 씁니다(기본값: 프로세서마다 하나).</translation>
    </message>
    <message numerus="yes">
        <source>Gave %n cell(s):</source>
        <translation>
            <numerusform>%n칸을 공개했습니다:</numerusform>
        </translation>
    </message>
    <message>
        <source>the locked cells rule out every repair</source>
        <translation>잠긴 칸 때문에 어떤 수정도 할 수 없습니다</translation>
    </message>
    <message>
        <source>no repair was found in time</source>
        <translation>시간 안에 수정안을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>아무것도 쓰지 않았습니다.</translation>
    </message>
    <message>
        <source>the format “%1” cannot hold given cells; expected pbn or tatham</source>
        <translation>“%1” 형식은 공개 칸을 담을 수 없습니다. pbn 또는 tatham이어야 합니다</translation>
    </message>
    <message>
        <source>%1; choose one with --puzzle</source>
        <translation>%1. --puzzle로 하나를 고르세요</translation>
    </message>
    <message>
        <source>Leave the picture as it is, and reveal a few cells to the player from the start (given cells).</source>
        <translation>그림은 그대로 두고 몇 칸을 푸는 사람에게 처음부터 공개합니다.</translation>
    </message>
    <message>
        <source>Strokes stay whole, and locked cells never change. A puzzle is left unchanged if its locked cells rule
out every repair or its clues have no solution (exit 1), or if no repair is found in time (exit 3).</source>
        <translation>선은 끊기지 않고 잠긴 칸은 그대로 남습니다. 잠긴 칸 때문에 수정할 수 없거나 단서에 해가 없으면(종료 코드 1),
또는 시간 안에 수정안을 찾지 못하면(종료 코드 3) 퍼즐을 그대로 둡니다.</translation>
    </message>
    <message>
        <source>No repair was found.</source>
        <translation>수정안을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>a player’s progress</source>
        <translation>풀던 진행 상황</translation>
    </message>
    <message>
        <source>the file holds a player’s progress, which is ignored</source>
        <translation>파일에 풀던 진행 상황이 있으나 무시합니다</translation>
    </message>
    <message>
        <source>the given cells</source>
        <translation>공개 칸</translation>
    </message>
    <message>
        <source>the given cells go past the end of the grid</source>
        <translation>공개 칸이 격자 끝을 넘어갑니다</translation>
    </message>
    <message>
        <source>makes a new piece</source>
        <translation>새 조각을 만듭니다</translation>
    </message>
    <message>
        <source>opens an outline</source>
        <translation>윤곽선을 엽니다</translation>
    </message>
    <message>
        <source>closes a hole</source>
        <translation>구멍을 메웁니다</translation>
    </message>
    <message>
        <source>breaks the symmetry</source>
        <translation>대칭을 깹니다</translation>
    </message>
    <message>
        <source>This repair %1. No repair was found that avoids this.</source>
        <translation>이 수정안은 %1. 이를 피하는 수정안은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 should change places</source>
        <translation>%1행과 %2행을 서로 바꿔야 합니다</translation>
    </message>
    <message>
        <source>Columns %1 and %2 should change places</source>
        <translation>%1열과 %2열을 서로 바꿔야 합니다</translation>
    </message>
    <message>
        <source>%1: “%2” should be “%3”</source>
        <translation>%1: “%2” 대신 “%3”</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>공개 칸</translation>
    </message>
    <message>
        <source>colours such as #c03020,navy</source>
        <translation>#c03020,navy 같은 색</translation>
    </message>
    <message>
        <source>the style “%1” cannot be combined with the other options; use “%2”</source>
        <translation>“%1” 스타일은 다른 옵션과 함께 쓸 수 없습니다. “%2” 스타일을 쓰세요</translation>
    </message>
    <message>
        <source>Import an image in this style (default: the best guess).</source>
        <translation>이 스타일로 이미지를 가져옵니다(기본값: 가장 알맞은 것).</translation>
    </message>
    <message>
        <source>Import an image with these among its inks, separated by commas.</source>
        <translation>쉼표로 구분한 이 색들을 잉크에 포함해 이미지를 가져옵니다.</translation>
    </message>
    <message>
        <source>Import an image without making it line-solvable.</source>
        <translation>줄 논리로 풀리게 수정하지 않고 이미지를 가져옵니다.</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>%1 가져오는 중…</translation>
    </message>
    <message>
        <source>no repair was found in time; try a smaller --size, or --no-repair</source>
        <translation>시간 안에 수정안을 찾지 못했습니다. --size를 줄이거나 --no-repair를 쓰세요</translation>
    </message>
    <message>
        <source>the folder holds no puzzles or images</source>
        <translation>폴더에 퍼즐이나 이미지가 없습니다</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>윤곽</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>실루엣</translation>
    </message>
    <message>
        <source>Line drawing</source>
        <translation>선화</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Cell for cell</source>
        <translation>칸 그대로</translation>
    </message>
    <message>
        <source>Sheets, books and web pages (written only)</source>
        <translation>인쇄물, 책, 웹 페이지 (쓰기만 가능)</translation>
    </message>
    <message>
        <source>Convert puzzles, import an image, or publish as PDF, HTML, SVG or PNG.</source>
        <translation>퍼즐을 변환하거나, 이미지를 가져오거나, PDF, HTML, SVG, PNG로 출판합니다.</translation>
    </message>
    <message>
        <source>the name of an installed typeface</source>
        <translation>설치된 글꼴의 이름</translation>
    </message>
    <message>
        <source>%1, or a size from 3 to 48 inches such as 170x240mm</source>
        <translation>%1 또는 170x240mm 같은 3~48인치 크기</translation>
    </message>
    <message>
        <source>Make a book, with a title page, sections and solutions.</source>
        <translation>속표지, 장, 정답이 있는 책을 만듭니다.</translation>
    </message>
    <message>
        <source>Divide a book into sections by difficulty (the default), by each puzzle&apos;s own section, or not at all.</source>
        <translation>책을 난이도별(기본값) 또는 퍼즐에 지정된 대로 나누거나, 나누지 않습니다.</translation>
    </message>
    <message>
        <source>Print the titles above the puzzles of a book too.</source>
        <translation>책에서도 퍼즐 위에 제목을 인쇄합니다.</translation>
    </message>
    <message>
        <source>The title of the book or the web page.</source>
        <translation>책이나 웹 페이지의 제목입니다.</translation>
    </message>
    <message>
        <source>The author of the book or web page.</source>
        <translation>작가입니다.</translation>
    </message>
    <message>
        <source>The copyright of the book or web page.</source>
        <translation>저작권 표시입니다.</translation>
    </message>
    <message>
        <source>Extra text for the copyright page, such as an ISBN.</source>
        <translation>ISBN처럼 판권 페이지에 더 넣을 내용입니다.</translation>
    </message>
    <message>
        <source>Print in this typeface.</source>
        <translation>이 글꼴로 인쇄합니다.</translation>
    </message>
    <message>
        <source>The language of the printed text (default: the system&apos;s).</source>
        <translation>인쇄되는 글의 언어입니다(기본값: 시스템 언어).</translation>
    </message>
    <message>
        <source>Write just the grid and the clues as PNG.</source>
        <translation>격자와 단서만 PNG로 씁니다.</translation>
    </message>
    <message>
        <source>--%1 takes one puzzle, and there are %2</source>
        <translation>--%1 옵션은 퍼즐 하나만 받는데 %2개가 있습니다</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>ko</translation>
    </message>
    <message>
        <source>the printed difficulty</source>
        <translation>인쇄되는 난이도</translation>
    </message>
    <message>
        <source>the section</source>
        <translation>장</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>매우 짧음</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>짧음</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>긴 편</translation>
    </message>
    <message>
        <source>Very long</source>
        <translation>매우 긴 편</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n step(s))</source>
        <translation>
            <numerusform>%1 (%n단계)</numerusform>
        </translation>
    </message>
    <message>
        <source>That completes the line, so the rest stays empty.</source>
        <translation>이로써 줄이 완성되므로 나머지는 비워 둡니다.</translation>
    </message>
    <message>
        <source>The book has no title</source>
        <translation>책에 제목이 없습니다</translation>
    </message>
    <message>
        <source>Its cells are only %1 mm wide</source>
        <translation>칸의 너비가 %1mm밖에 되지 않습니다</translation>
    </message>
    <message>
        <source>Its numbers are smaller than 7 points</source>
        <translation>숫자가 7포인트보다 작습니다</translation>
    </message>
    <message>
        <source>the puzzle has no picture, and no solution was found</source>
        <translation>퍼즐에 그림이 없고 해도 찾지 못했습니다</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>PDF(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Web Page to Play…</source>
        <translation>풀 수 있는 웹 페이지(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;SVG…</source>
        <translation>SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>P&amp;NG of the Sheet…</source>
        <translation>인쇄물 PNG(&amp;N)…</translation>
    </message>
    <message>
        <source>PNG of the &amp;Grid and Clues…</source>
        <translation>격자와 단서 PNG(&amp;G)…</translation>
    </message>
    <message>
        <source>PNG of the &amp;Bare Picture…</source>
        <translation>그림만 PNG(&amp;B)…</translation>
    </message>
    <message>
        <source>Nonograms</source>
        <translation>노노그램</translation>
    </message>
    <message>
        <source>How to Solve</source>
        <translation>푸는 방법</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>차례</translation>
    </message>
    <message>
        <source>Fill in cells to reveal a picture. The numbers beside a row, or above a column, give the lengths of its runs of filled cells, in order. At least one empty cell lies between two runs.</source>
        <translation>칸을 칠하면 그림이 나타납니다. 행의 옆이나 열의 위에 있는 숫자는 연속해서 칠할 칸의 수를 순서대로 알려 줍니다. 두 묶음 사이에는 빈칸이 적어도 하나 있습니다.</translation>
    </message>
    <message>
        <source>In colour, each number shows the colour of its run. Runs of different colours may touch.</source>
        <translation>컬러 퍼즐에서는 숫자마다 그 묶음의 색이 표시됩니다. 색이 다른 묶음은 서로 붙어 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Some puzzles start with a few cells filled in or crossed out for you.</source>
        <translation>몇몇 퍼즐에는 일부 칸이 미리 칠해져 있거나 X로 표시되어 있습니다.</translation>
    </message>
    <message>
        <source>Start with the large numbers. The 5 takes up its whole row.</source>
        <translation>큰 숫자부터 시작하세요. 5는 행 전체를 차지합니다.</translation>
    </message>
    <message>
        <source>The outer columns now have their 1. Cross out the cells that must stay empty.</source>
        <translation>양 끝 열의 1이 채워졌습니다. 비워 두어야 하는 칸에 X를 표시하세요.</translation>
    </message>
    <message>
        <source>Go back to the columns. Only the middle one still needs a cell, and the picture is done.</source>
        <translation>다시 열을 보세요. 가운데 열에만 한 칸이 더 필요하고, 그러면 그림이 완성됩니다.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>퍼즐 %1</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>퍼즐 %1~%2</translation>
    </message>
    <message>
        <source>%1, darkest</source>
        <translation>가장 어두운 %1</translation>
    </message>
    <message>
        <source>%1, lightest</source>
        <translation>가장 밝은 %1</translation>
    </message>
    <message>
        <source>%1, shade %2</source>
        <translation>%1, %2번째 색조</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>밝게 또는 어둡게</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>도구</translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation>격자 이동</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>축소</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>임시 표시</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>확정</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>처음부터 다시</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 풀기</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>완성</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>푸는 중</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>%1 만에 완성했습니다.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>표시 없음</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>칠해짐</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>X 표시됨</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3. Row clue: %4. Column clue: %5.</source>
        <translation>%1행 %2열: %3. 행 단서: %4. 열 단서: %5.</translation>
    </message>
    <message>
        <source>Arrows move, Space fills, X crosses out, and digits choose a colour. Hold a key and use the arrows to mark several cells.</source>
        <translation>방향키로 이동하고, Space로 칠하고, X로 X 표시를 하고, 숫자로 색을 고릅니다. 키를 누른 채 방향키를 쓰면 여러 칸을 표시합니다.</translation>
    </message>
    <message>
        <source>Playing needs JavaScript.</source>
        <translation>풀려면 JavaScript가 필요합니다.</translation>
    </message>
    <message>
        <source>Tentative</source>
        <translation>임시</translation>
    </message>
    <message>
        <source>Or:</source>
        <translation>또는:</translation>
    </message>
    <message>
        <source>The exit code is 0 if the score is right or one mistake explains it, and 1 otherwise.</source>
        <translation>점수가 맞거나 실수 하나로 설명되면 종료 코드는 0, 아니면 1입니다.</translation>
    </message>
    <message>
        <source>a different file with this name already exists; choose another folder</source>
        <translation>같은 이름의 다른 파일이 있습니다. 다른 폴더를 고르세요</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n test(s).</source>
        <translation>
            <numerusform>테스트 %n개를 썼습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>--tests writes its own boards, and takes no --size</source>
        <translation>--tests는 정해진 격자를 쓰므로 --size를 받지 않습니다</translation>
    </message>
    <message>
        <source>Write .in and .out files that catch every known mistake into this folder.</source>
        <translation>알려진 실수를 모두 잡아내는 .in, .out 파일을 이 폴더에 씁니다.</translation>
    </message>
    <message>
        <source>expected a source file, or the program to test after “--”</source>
        <translation>소스 파일을 주거나 “--” 뒤에 테스트할 프로그램을 써야 합니다</translation>
    </message>
    <message>
        <source>A FILE is source code in C, C++, Java, Python or JavaScript. A PROGRAM is started directly, not through a shell.</source>
        <translation>FILE은 C, C++, Java, Python, JavaScript 소스 코드입니다. PROGRAM은 셸을 거치지 않고 바로 실행합니다.</translation>
    </message>
    <message>
        <source>The problem that the program solves (default: detected from its answers).</source>
        <translation>프로그램이 푸는 문제입니다(기본값: 답을 보고 판단).</translation>
    </message>
    <message>
        <source>What is special about this input:</source>
        <translation>이 입력의 특이한 점:</translation>
    </message>
    <message>
        <source>The boards that it printed:</source>
        <translation>프로그램이 출력한 격자:</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>문제: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>참고: %1</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>통과</translation>
    </message>
    <message>
        <source>empty cells, size %1, anchor at %2</source>
        <translation>빈칸, 크기 %1, 기준 블록 %2</translation>
    </message>
    <message>
        <source>In step %1 the group scores %2, but the game with this mistake adds %3.</source>
        <translation>%1단계의 그룹은 %2점인데 틀린 풀이는 %3점을 더합니다.</translation>
    </message>
    <message>
        <source>The program gave no answer on any input. Check its start-up code and how it reads the input.</source>
        <translation>프로그램이 어떤 입력에도 답하지 않았습니다. 시작 부분과 입력을 읽는 부분을 살펴보세요.</translation>
    </message>
    <message>
        <source>No coloured block is left at the end of this game.</source>
        <translation>이 게임은 끝날 때 일반 블록이 하나도 남지 않습니다.</translation>
    </message>
    <message>
        <source>The board is empty at the end of this game.</source>
        <translation>이 게임은 끝날 때 격자가 텅 빕니다.</translation>
    </message>
    <message>
        <source>This board has no group at all.</source>
        <translation>이 격자에는 그룹이 하나도 없습니다.</translation>
    </message>
    <message>
        <source>This board has a single cell.</source>
        <translation>이 격자는 한 칸뿐입니다.</translation>
    </message>
    <message>
        <source>This game removes a group. The program finished only games that remove none.</source>
        <translation>프로그램이 끝낸 게임들과 달리 여기서는 그룹을 제거합니다.</translation>
    </message>
    <message>
        <source>This game has a group of size %1. The program finished only games with groups up to size %2.</source>
        <translation>한 그룹의 블록이 여기서는 %1개이고, 프로그램이 끝낸 게임에서는 많아야 %2개였습니다.</translation>
    </message>
    <message>
        <source>The number of steps in this game is %1. The program finished only games with at most %2.</source>
        <translation>이 게임은 %1단계이고, 프로그램이 끝낸 게임은 길어야 %2단계였습니다.</translation>
    </message>
    <message>
        <source>This board has N = %1. The program finished only boards with N up to %2.</source>
        <translation>여기서는 N = %1이고, 프로그램이 끝낸 게임에서는 최대 %2입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) pasted, with no mistake up to the end of the game. If the score is still wrong, check how the points are added up: each group scores its size squared.</source>
        <translation>
            <numerusform>붙여넣은 격자 %n개가 게임 끝까지 모두 맞습니다. 그래도 점수가 틀리다면 점수 계산을 확인하세요. 그룹의 점수는 크기의 제곱입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over before the board on line %1, but your program goes on.</source>
        <translation>%1번째 줄의 격자 전에 게임이 끝나는데 프로그램은 멈추지 않습니다.</translation>
    </message>
    <message>
        <source>The board on line %1 is not the one that the game starts with.</source>
        <translation>%1번째 줄의 격자는 게임을 시작할 때의 격자가 아닙니다.</translation>
    </message>
    <message>
        <source>The board on line %1 is the first wrong one: step %2, after the phase “%3”.</source>
        <translation>%1번째 줄의 격자가 처음으로 틀립니다. %2단계의 “%3” 동작 뒤입니다.</translation>
    </message>
    <message>
        <source>The first wrong cell is at %1: it should be “%2”, but is “%3”.</source>
        <translation>처음 틀린 칸은 %1입니다. 올바른 값: “%2”, 출력한 값: “%3”.</translation>
    </message>
    <message>
        <source>The mistake may be in an earlier phase too, as far back as “%1” in step %2.</source>
        <translation>%2단계의 “%1” 동작부터 어디에든 실수가 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>the expected output is %1, but this board scores %2</source>
        <translation>예제 출력은 %1인데 이 격자의 점수는 %2입니다</translation>
    </message>
    <message>
        <source>Ties are not broken</source>
        <translation>동률을 가리지 않음</translation>
    </message>
    <message>
        <source>Of the largest groups, the one that is found first is removed. Compare the rainbows, then the anchor’s row, then its column.</source>
        <translation>가장 큰 그룹 중 먼저 찾은 것을 제거합니다. 무지개 블록 수, 기준 블록의 행, 열 순으로 비교하세요.</translation>
    </message>
    <message>
        <source>All ties are reversed</source>
        <translation>동률 비교가 모두 반대</translation>
    </message>
    <message>
        <source>A tie goes to fewer rainbows and to the smallest anchor. Each of these comparisons must prefer the larger number.</source>
        <translation>동률이면 무지개 블록이 적고 기준 블록이 작은 쪽을 고릅니다. 모두 큰 쪽을 골라야 합니다.</translation>
    </message>
    <message>
        <source>Fewer rainbows win ties</source>
        <translation>무지개 블록이 적은 쪽을 고름</translation>
    </message>
    <message>
        <source>Of two groups of one size, the one with fewer rainbows is removed. The one with more must win.</source>
        <translation>크기가 같은 두 그룹 중 무지개 블록이 적은 것을 제거합니다. 많은 쪽을 골라야 합니다.</translation>
    </message>
    <message>
        <source>The smallest column wins ties</source>
        <translation>열이 작은 쪽을 고름</translation>
    </message>
    <message>
        <source>Sizes are not compared</source>
        <translation>크기를 비교하지 않음</translation>
    </message>
    <message>
        <source>A group needs two coloured blocks</source>
        <translation>일반 블록이 둘이어야 그룹으로 봄</translation>
    </message>
    <message>
        <source>One coloured block with rainbows is passed over. Rainbows count towards the two blocks that a group needs.</source>
        <translation>일반 블록 하나와 무지개 블록으로 된 그룹을 놓칩니다. 그룹에 필요한 블록 두 개에는 무지개 블록도 포함됩니다.</translation>
    </message>
    <message>
        <source>Empty cells make a group</source>
        <translation>빈칸을 그룹으로 봄</translation>
    </message>
    <message>
        <source>A search starts on an empty cell as if that had a colour, so the game may never end. Start only on the colours 1 to M.</source>
        <translation>빈칸을 색이 있는 것처럼 보고 탐색을 시작해서 게임이 끝나지 않을 수 있습니다. 1부터 M까지의 색에서만 시작하세요.</translation>
    </message>
    <message>
        <source>No search starts in the last column</source>
        <translation>마지막 열에서 탐색을 시작하지 않음</translation>
    </message>
    <message>
        <source>A group is missed if all its coloured blocks are in the last column. Check the bounds of the loop over the board.</source>
        <translation>일반 블록이 모두 마지막 열에 있는 그룹을 놓칩니다. 격자를 도는 반복문의 범위를 확인하세요.</translation>
    </message>
    <message>
        <source>Gravity erases resting blocks</source>
        <translation>중력이 멈춰 있는 블록을 지움</translation>
    </message>
    <message>
        <source>A block that cannot fall is copied onto itself and then cleared. Clear the old cell first, or only if the block moves.</source>
        <translation>떨어질 수 없는 블록을 제자리에 복사한 뒤 지워 버립니다. 원래 칸을 먼저 비우거나, 움직일 때만 비우세요.</translation>
    </message>
    <message>
        <source>The last column does not fall</source>
        <translation>마지막 열이 떨어지지 않음</translation>
    </message>
    <message>
        <source>Gravity stops one column early. Check the bounds of its loop over the columns.</source>
        <translation>중력이 한 열 앞에서 멈춥니다. 열을 도는 반복문의 범위를 확인하세요.</translation>
    </message>
    <message>
        <source>The top row does not fall</source>
        <translation>맨 윗행이 떨어지지 않음</translation>
    </message>
    <message>
        <source>Gravity stops one row early on its way up. Its loop must reach row 0.</source>
        <translation>중력이 위로 올라가다 한 행 앞에서 멈춥니다. 반복문이 0번 행까지 가야 합니다.</translation>
    </message>
    <message>
        <source>The board is mirrored, not turned</source>
        <translation>회전하지 않고 전치함</translation>
    </message>
    <message>
        <source>Rows and columns are only swapped. A turn also reverses one of them: new[N-1-c][r] = old[r][c].</source>
        <translation>행과 열을 맞바꾸기만 합니다. 회전하려면 한쪽을 뒤집어야 합니다: new[N-1-c][r] = old[r][c].</translation>
    </message>
    <message>
        <source>The board does not turn</source>
        <translation>격자가 회전하지 않음</translation>
    </message>
    <message>
        <source>The board stays as it is between the two falls. Check that the turned copy is written back.</source>
        <translation>두 번의 중력 사이에 격자가 그대로입니다. 회전한 복사본을 다시 써 넣는지 확인하세요.</translation>
    </message>
    <message>
        <source>Only one step is played</source>
        <translation>한 단계만 실행함</translation>
    </message>
    <message>
        <source>The game ends after its first group. It must go on until no group is left.</source>
        <translation>첫 그룹을 제거하고 게임을 끝냅니다. 그룹이 없어질 때까지 반복해야 합니다.</translation>
    </message>
    <message>
        <source>A group scores its size times two</source>
        <translation>점수가 크기의 두 배</translation>
    </message>
    <message>
        <source>A group of B blocks scores B × 2. It must score B × B.</source>
        <translation>블록 B개인 그룹에 B × 2점을 줍니다. B × B점이어야 합니다.</translation>
    </message>
    <message>
        <source>A group scores its size</source>
        <translation>점수가 크기와 같음</translation>
    </message>
    <message>
        <source>A group of B blocks scores B. It must score B × B.</source>
        <translation>블록 B개인 그룹에 B점을 줍니다. B × B점이어야 합니다.</translation>
    </message>
    <message>
        <source>The program prints more than its answer. Only the end of its output was tested; remove the rest before you submit.</source>
        <translation>프로그램이 답 말고도 다른 것을 출력합니다. 출력의 끝부분만 채점했으니, 제출하기 전에 나머지를 지우세요.</translation>
    </message>
    <message>
        <source>The program reads “%1”. The judge has no such file: read standard input before you submit.</source>
        <translation>프로그램이 “%1” 파일을 읽습니다. 채점 서버에는 이 파일이 없으니, 제출하기 전에 표준 입력을 읽도록 바꾸세요.</translation>
    </message>
    <message>
        <source>The program writes its answer to “%1”. The judge reads standard output only.</source>
        <translation>프로그램이 답을 “%1” 파일에 씁니다. 채점 서버는 표준 출력만 읽습니다.</translation>
    </message>
    <message>
        <source>The class is “%1”. The judge needs it to be Main, with no package line.</source>
        <translation>클래스 이름이 “%1”입니다. 채점 서버에서는 package 줄 없이 Main이어야 합니다.</translation>
    </message>
    <message>
        <source>“%1” is source code, not a program; test it with: gridwright judge %1</source>
        <translation>“%1” 파일은 프로그램이 아니라 소스 코드입니다. 이렇게 테스트하세요: gridwright judge %1</translation>
    </message>
    <message>
        <source>this is not source code in C, C++, Java, Python or JavaScript</source>
        <translation>C, C++, Java, Python, JavaScript 소스 코드가 아닙니다</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>파일이 비어 있습니다</translation>
    </message>
    <message>
        <source>cannot make a scratch folder: %1</source>
        <translation>임시 폴더를 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>%1 needs a tool that is not on the PATH; install one of: %2</source>
        <translation>%1에 필요한 도구가 PATH에 없습니다. 다음 중 하나를 설치하세요: %2</translation>
    </message>
    <message>
        <source>the %1 code does not compile</source>
        <translation>%1 코드가 컴파일되지 않습니다</translation>
    </message>
    <message>
        <source>Block game</source>
        <translation>블록 게임</translation>
    </message>
    <message>
        <source>Nonogram clues</source>
        <translation>노노그램 단서</translation>
    </message>
    <message>
        <source>This board has no coloured block.</source>
        <translation>이 격자에는 일반 블록이 없습니다.</translation>
    </message>
    <message>
        <source>The number of groups and lone blocks on the board reaches %1. The program finished only games with at most %2.</source>
        <translation>그룹과 홀로 있는 블록이 여기서는 한꺼번에 %1개이고, 프로그램이 끝낸 게임에서는 많아야 %2개였습니다.</translation>
    </message>
    <message>
        <source>Duplicate of puzzle %1 in the input order</source>
        <translation>주어진 순서로 %1번과 중복됩니다</translation>
    </message>
    <message>
        <source>give either --%1 or --%2</source>
        <translation>--%1, --%2 중 하나만 지정하세요</translation>
    </message>
    <message>
        <source>left out, since Gridwright exported it</source>
        <translation>Gridwright에서 내보낸 파일이라 제외했습니다</translation>
    </message>
    <message>
        <source>Solving gets stuck in row %1, but the wrong clue may be any line’s.</source>
        <translation>%1행에서 풀이가 막히지만, 잘못된 단서는 어느 줄에나 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>Solving gets stuck in column %1, but the wrong clue may be any line’s.</source>
        <translation>%1열에서 풀이가 막히지만, 잘못된 단서는 어느 줄에나 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>The first block is counted twice</source>
        <translation>시작 블록을 두 번 셈</translation>
    </message>
    <message>
        <source>The search does not mark the block that it starts from, and comes back to it. Mark it as visited before the search begins.</source>
        <translation>탐색을 시작한 블록에 방문 표시를 하지 않아 그 블록으로 되돌아옵니다. 탐색을 시작하기 전에 방문 표시를 하세요.</translation>
    </message>
    <message>
        <source>Ignore the print settings that a collection was saved with.</source>
        <translation>모음집에 저장된 인쇄 설정을 무시합니다.</translation>
    </message>
    <message>
        <source>the file’s original layout, and any other text in it</source>
        <translation>파일의 원래 배치와 그 밖의 모든 글</translation>
    </message>
    <message>
        <source>the link between comments and puzzles (comments between puzzles do not move with them)</source>
        <translation>각 주석이 어느 퍼즐의 것인지(퍼즐 사이의 주석은 퍼즐과 함께 옮겨지지 않습니다)</translation>
    </message>
    <message>
        <source>the picture that disagrees with the clues of no. %1</source>
        <translation>%1번 퍼즐의 단서와 맞지 않는 그림</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>그 밖의 퍼즐</translation>
    </message>
    <message>
        <source>“%1” holds something that is not a clue</source>
        <translation>“%1”에 단서가 아닌 것이 들어 있습니다</translation>
    </message>
    <message>
        <source>a given cell does not fit the clues</source>
        <translation>공개 칸이 단서와 맞지 않습니다</translation>
    </message>
    <message>
        <source>Its scores on the boards that it does finish also match a known mistake: %1.</source>
        <translation>이와 별개로, 끝까지 실행된 격자의 점수는 다음 실수와 들어맞습니다: %1.</translation>
    </message>
    <message>
        <source>The number of groups on the board reaches %1. The program finished only games with at most %2.</source>
        <translation>그룹이 여기서는 한꺼번에 %1개이고, 프로그램이 끝낸 게임에서는 많아야 %2개였습니다.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. If the error is at a letter that shows as “�”, save it as UTF-8.</source>
        <translation>파일이 UTF-8이 아닙니다. “�”로 보이는 글자에서 오류가 났다면 UTF-8로 저장하세요.</translation>
    </message>
    <message>
        <source>this file holds a different puzzle, and may have been chosen by mistake, through a wildcard after -o; nothing was written. --force replaces it.</source>
        <translation>이 파일에는 다른 퍼즐이 들어 있고, -o 뒤의 와일드카드 때문에 지정되었을 수 있습니다. 아무것도 쓰지 않았습니다. --force를 쓰면 덮어씁니다.</translation>
    </message>
    <message>
        <source>%1; nothing was written. Write to .pbn, or use --force.</source>
        <translation>%1. 아무것도 쓰지 않았습니다. .pbn으로 쓰거나 --force를 사용하세요.</translation>
    </message>
    <message>
        <source>Time ran out; a smaller repair may exist.</source>
        <translation>시간이 다 되었습니다. 더 작은 수정안이 있을 수 있습니다.</translation>
    </message>
    <message>
        <source>A puzzle has at most %1 rows and as many columns. Delete the rest.</source>
        <translation>퍼즐의 줄은 가로세로 각각 %1개까지입니다. 나머지는 지우세요.</translation>
    </message>
    <message>
        <source>%1: “%2” holds no numbers. Delete the line.</source>
        <translation>%1: “%2”에는 숫자가 없습니다. 이 줄을 지우세요.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a list of numbers up to %3.</source>
        <translation>%1: “%2”은(는) %3 이하의 숫자 목록이 아닙니다.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a list of numbers. Change it to “%3”.</source>
        <translation>%1: “%2”은(는) 숫자가 아닙니다. “%3”(으)로 바꾸세요.</translation>
    </message>
    <message>
        <source>Each line begins with its number of runs. Remove those numbers.</source>
        <translation>각 줄이 묶음의 개수로 시작합니다. 그 숫자를 지우세요.</translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2” needs %n cell(s), but has only %3.</source>
        <translation>
            <numerusform>%1: “%2”에는 %n칸이 필요하지만 %3칸뿐입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues have a solution, but the given cells contradict it. Remove all given cells.</source>
        <translation>단서에는 해가 있지만 공개 칸과 맞지 않습니다. 공개 칸을 모두 지우세요.</translation>
    </message>
    <message>
        <source>the verdict (“%1” becomes “%2”)</source>
        <translation>판정(“%1”이(가) “%2”(으)로 바뀜)</translation>
    </message>
    <message>
        <source>the verdict of no. %1 (“%2” becomes “%3”)</source>
        <translation>%1번의 판정(“%2”이(가) “%3”(으)로 바뀜)</translation>
    </message>
    <message>
        <source>where the rows end and the columns begin</source>
        <translation>행이 끝나고 열이 시작되는 곳</translation>
    </message>
    <message>
        <source>whether the first numbers are its size</source>
        <translation>첫 숫자들이 크기인지 여부</translation>
    </message>
    <message>
        <source>which blank lines or dashes are empty clues</source>
        <translation>어느 빈 줄이나 줄표가 빈 단서인지</translation>
    </message>
    <message>
        <source>where one clue ends and the next begins</source>
        <translation>한 단서가 끝나고 다음 단서가 시작되는 곳</translation>
    </message>
    <message>
        <source>which way the clues run</source>
        <translation>단서를 읽는 방향</translation>
    </message>
    <message>
        <source>what the zeros between its numbers mean</source>
        <translation>숫자 사이의 0이 뜻하는 바</translation>
    </message>
    <message>
        <source>which numbers are lengths and which are colours</source>
        <translation>어느 숫자가 길이이고 어느 숫자가 색인지</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the file does not show %1, and the best guess (%2) has no solution</source>
        <translation>파일에 %1이(가) 드러나지 않으며, 가장 그럴듯한 추측(%2)에는 해가 없습니다</translation>
    </message>
    <message>
        <source>the clues (%1) have no solution, and this line, which was not understood, may belong to them</source>
        <translation>단서(%1)에 해가 없으며, 이해하지 못한 이 줄이 단서의 일부일 수 있습니다</translation>
    </message>
    <message>
        <source>read as clues (%1), the row and column totals are far apart; the file may have a layout that Gridwright does not know</source>
        <translation>단서(%1)로 읽으면 행과 열의 합이 크게 어긋납니다. Gridwright가 모르는 배치일 수 있습니다</translation>
    </message>
    <message>
        <source>this line may list given cells in a form that Gridwright cannot read, and the clues alone are not proven to have one solution</source>
        <translation>이 줄은 Gridwright가 읽지 못하는 형태의 공개 칸일 수 있으며, 단서만으로는 해가 하나임이 증명되지 않습니다</translation>
    </message>
    <message numerus="yes">
        <source>the numbers or cells on %n line(s), from this one on, belong to no puzzle and are ignored</source>
        <translation>
            <numerusform>이 줄부터 %n줄의 숫자나 칸은 어느 퍼즐에도 속하지 않아 무시합니다</numerusform>
        </translation>
    </message>
    <message>
        <source>a blank line is read as an empty clue</source>
        <translation>빈 줄을 빈 단서로 읽었습니다</translation>
    </message>
    <message>
        <source>the last clues are missing, and are taken to be empty</source>
        <translation>마지막 단서들이 없어 빈 단서로 봅니다</translation>
    </message>
    <message>
        <source>FreeNono puzzle</source>
        <translation>FreeNono 퍼즐</translation>
    </message>
    <message>
        <source>Clues around a grid</source>
        <translation>격자 둘레의 단서</translation>
    </message>
    <message>
        <source>the file has clues for %1 × %2 cells, which is not the size that it states</source>
        <translation>파일의 단서는 %1 × %2칸짜리인데, 파일에 적힌 크기와 다릅니다</translation>
    </message>
    <message>
        <source>the row and column totals match only without this line, which may be a header or a row&apos;s clue</source>
        <translation>이 줄을 빼야만 단서의 합이 맞습니다. 헤더일 수도 있고 행 단서일 수도 있습니다</translation>
    </message>
    <message>
        <source>the clues can be read in two ways that fit equally well, as %1 × %2 and as %3 × %4 cells</source>
        <translation>단서를 %1 × %2칸과 %3 × %4칸의 두 가지로 똑같이 잘 읽을 수 있습니다</translation>
    </message>
    <message>
        <source>this looks like clues, but no split into rows and columns gives them equal totals</source>
        <translation>단서처럼 보이지만 합이 맞는 행과 열로 나눌 수 없습니다</translation>
    </message>
    <message>
        <source>there are more cells than the size allows</source>
        <translation>크기에 비해 칸이 너무 많습니다</translation>
    </message>
    <message>
        <source>the link has fewer clues than its size needs</source>
        <translation>링크의 단서가 크기에 비해 모자랍니다</translation>
    </message>
    <message>
        <source>the recovery file is damaged, so its unsaved work cannot be restored</source>
        <translation>복구 파일이 손상되어 저장하지 않은 작업을 되살릴 수 없습니다</translation>
    </message>
    <message>
        <source>--timeout limits the search of --best, so it needs that option</source>
        <translation>--timeout은 --best의 탐색 시간을 제한하므로 그 옵션이 필요합니다</translation>
    </message>
    <message>
        <source>No game scores more. The autoplay scores %1.</source>
        <translation>이보다 점수가 높은 게임은 없습니다. 오토 플레이는 %1점입니다.</translation>
    </message>
    <message>
        <source>This is the best found; a better game may exist. The autoplay scores %1.</source>
        <translation>찾아낸 것 중 최고이며, 더 좋은 게임이 있을 수 있습니다. 오토 플레이는 %1점입니다.</translation>
    </message>
    <message>
        <source>Search for the game with the highest score, if any group may be taken.</source>
        <translation>어느 그룹이든 고를 수 있을 때 점수가 가장 높은 게임을 찾습니다.</translation>
    </message>
    <message>
        <source>How long --best may search (default: %1).</source>
        <translation>--best가 탐색할 시간(기본값: %1).</translation>
    </message>
    <message>
        <source>no small change was found that gives the difficulty %1</source>
        <translation>난이도를 %1(으)로 만드는 작은 변경을 찾지 못했습니다</translation>
    </message>
    <message>
        <source>--difficulty and --%1 do not go together; expected one of them</source>
        <translation>--difficulty와 --%1 옵션은 함께 쓸 수 없습니다. 하나만 지정하세요</translation>
    </message>
    <message>
        <source>smooth (the default): thicken thin strokes. fewest: change the fewest cells.</source>
        <translation>smooth(기본값): 가는 선을 굵게 합니다. fewest: 가장 적은 칸을 바꿉니다.</translation>
    </message>
    <message>
        <source>Change the difficulty to grade N, from 1 (very easy) to 5 (very hard). Exits with 3 if that fails.</source>
        <translation>난이도를 N으로 바꿉니다(1 매우 쉬움~5 매우 어려움). 실패하면 종료 코드는 3입니다.</translation>
    </message>
    <message>
        <source>Its %1 blocks score %1 × %1 = %2.</source>
        <translation>블록 %1개이므로 %1 × %1 = %2점입니다.</translation>
    </message>
    <message>
        <source>Each block drops until something holds it. Black blocks stay where they are.</source>
        <translation>블록은 받쳐 주는 것이 있을 때까지 떨어집니다. 검은색 블록은 제자리에 있습니다.</translation>
    </message>
    <message>
        <source>The whole board turns, black blocks too. The top row becomes the left column.</source>
        <translation>검은색 블록까지 격자 전체가 돕니다. 맨 윗행이 맨 왼쪽 열이 됩니다.</translation>
    </message>
    <message>
        <source>Blocks drop towards the new bottom, and that ends the step.</source>
        <translation>블록이 새 바닥 쪽으로 떨어지면 한 단계가 끝납니다.</translation>
    </message>
    <message>
        <source>A is the only group.</source>
        <translation>그룹은 A뿐입니다.</translation>
    </message>
    <message>
        <source>A wins: it has more blocks than B (%1 against %2).</source>
        <translation>A가 이깁니다: B보다 블록이 많습니다(%1 대 %2).</translation>
    </message>
    <message>
        <source>A wins: it is as large as B, and has more rainbows (%1 against %2).</source>
        <translation>A가 이깁니다: 크기는 B와 같고 무지개 블록이 더 많습니다(%1 대 %2).</translation>
    </message>
    <message>
        <source>No “%1” in this font. Choose another.</source>
        <translation>이 글꼴에는 “%1”이(가) 없습니다. 다른 글꼴을 고르세요.</translation>
    </message>
    <message>
        <source>It has no grade, since it is not known to have exactly one solution.</source>
        <translation>해가 하나뿐인지 알 수 없어 난이도가 없습니다.</translation>
    </message>
    <message>
        <source>It is “%1” already.</source>
        <translation>이미 “%1”입니다.</translation>
    </message>
    <message>
        <source>No small change was found that makes it “%1”.</source>
        <translation>“%1”(으)로 만드는 작은 변경을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>“%1” is not red, green and blue, each from 0 to 255</source>
        <translation>“%1”은(는) 각각 0부터 255까지인 빨강, 초록, 파랑 값이 아닙니다</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as #ff8800</source>
        <translation>“%1”은(는) #ff8800 같은 색이 아닙니다</translation>
    </message>
    <message>
        <source>this is neither a GIMP palette nor a list of hex colours</source>
        <translation>GIMP 팔레트도, 16진수 색 목록도 아닙니다</translation>
    </message>
    <message>
        <source>the file has no colours</source>
        <translation>파일에 색이 없습니다</translation>
    </message>
    <message>
        <source>Fill row %1, column %2 with %3.</source>
        <translation>%1행 %2열을 %3(으)로 칠하세요.</translation>
    </message>
    <message>
        <source>Cell %1 must be %2.</source>
        <translation>%1번 칸은 %2이어야 합니다.</translation>
    </message>
    <message>
        <source>Cells %1 must be %2.</source>
        <translation>%1번 칸은 %2이어야 합니다.</translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 is %3.</source>
        <translation>%1행 %2열이 %3(이)라고 가정합니다.</translation>
    </message>
    <message>
        <source>Fill cell %1 with %2.</source>
        <translation>%1번 칸을 %2(으)로 칠하세요.</translation>
    </message>
    <message>
        <source>Fill cells %1 with %2.</source>
        <translation>%1번 칸을 %2(으)로 칠하세요.</translation>
    </message>
    <message>
        <source>For the runs marked “%1”, the row clues add up to %2, but the column clues to %3.</source>
        <translation>“%1” 표시가 붙은 묶음의 합이 행 단서에서는 %2, 열 단서에서는 %3입니다.</translation>
    </message>
    <message>
        <source>An empty grid</source>
        <translation>빈 격자</translation>
    </message>
    <message>
        <source>A random puzzle: %1</source>
        <translation>무작위 퍼즐: %1</translation>
    </message>
    <message>
        <source>&amp;Start with</source>
        <translation>시작 내용(&amp;S)</translation>
    </message>
    <message>
        <source>No puzzle of that size and grade was found. Try another size or grade.</source>
        <translation>그 크기와 난이도의 퍼즐을 찾지 못했습니다. 다른 값으로 해 보세요.</translation>
    </message>
    <message>
        <source>The fix makes this a given cell</source>
        <translation>수정하면 이 칸이 공개됩니다</translation>
    </message>
    <message>
        <source>After the fix: %1</source>
        <translation>수정 후: %1</translation>
    </message>
    <message>
        <source>From a hint</source>
        <translation>힌트로 채움</translation>
    </message>
    <message>
        <source>A wins: size and rainbows are equal, but its first coloured block is lower (row %1 against %2).</source>
        <translation>A가 이깁니다: 크기와 무지개 블록 수는 같지만 첫 일반 블록이 더 아래에 있습니다(%1행 대 %2행).</translation>
    </message>
    <message>
        <source>A wins: all else is equal, but its first coloured block is further right (column %1 against %2).</source>
        <translation>A가 이깁니다: 나머지는 모두 같지만 첫 일반 블록이 더 오른쪽에 있습니다(%1열 대 %2열).</translation>
    </message>
    <message>
        <source>Images of any kind that Qt reads are imported. One that shows a nonogram is read as that
puzzle, unless an option such as --style asks for a picture. Several inputs make a set or a booklet.</source>
        <translation>Qt가 읽을 수 있는 이미지는 모두 가져옵니다. 노노그램이 찍힌 이미지는 --style 같은 옵션으로 그림을
요청하지 않는 한 그 퍼즐로 읽습니다. 입력이 여럿이면 모음이나 소책자가 됩니다.</translation>
    </message>
    <message>
        <source>--from page does not go with the options that import an image</source>
        <translation>--from page는 이미지를 가져오는 옵션과 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>no grid with clues along its top and left was found in the image</source>
        <translation>이미지에서 위쪽과 왼쪽에 단서가 있는 격자를 찾지 못했습니다</translation>
    </message>
    <message>
        <source>Read the input as FORMAT instead of going by its content; “page” is a photo or screenshot of a nonogram.</source>
        <translation>내용으로 판단하지 않고 입력을 FORMAT으로 읽습니다. “page”는 노노그램의 사진이나 스크린샷입니다.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>%1행</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>%1열</translation>
    </message>
    <message>
        <source>the image shows a nonogram, but some clues are in doubt (%1); open it by itself in the window to correct them</source>
        <translation>이미지에 노노그램이 있지만 일부 단서가 불확실합니다(%1). 창에서 이 파일만 열어 고치세요</translation>
    </message>
    <message>
        <source>%1: is it “%2”?</source>
        <translation>%1: “%2”이(가) 맞나요?</translation>
    </message>
    <message>
        <source>--cut-out cannot be combined with a cell-for-cell import (the style “plain”)</source>
        <translation>--cut-out은 칸 그대로 가져오기(“plain” 스타일)와 함께 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>Make an image darker or lighter first (-100 to 100).</source>
        <translation>먼저 이미지를 어둡거나 밝게 합니다(-100~100).</translation>
    </message>
    <message>
        <source>Give an image less or more contrast first (-100 to 100).</source>
        <translation>먼저 이미지의 대비를 낮추거나 높입니다(-100~100).</translation>
    </message>
    <message>
        <source>Cut the subject of an image out of a busy background.</source>
        <translation>복잡한 배경에서 이미지의 대상을 오려 냅니다.</translation>
    </message>
    <message>
        <source>options such as --size, --inks and --style need an image to import</source>
        <translation>--size, --inks, --style 같은 옵션에는 가져올 이미지가 필요합니다</translation>
    </message>
    <message>
        <source>this blank line is read as spacing; write 0 if it stands for an empty row or column</source>
        <translation>이 빈 줄은 간격으로 읽었습니다. 빈 행이나 열이라면 0을 쓰세요</translation>
    </message>
    <message>
        <source>%1 images cannot be read here; save it as JPEG or PNG first</source>
        <translation>여기서는 %1 이미지를 읽을 수 없습니다. 먼저 JPEG나 PNG로 저장하세요</translation>
    </message>
    <message>
        <source>this CMYK image would come out as a negative; save it in RGB first</source>
        <translation>이 CMYK 이미지는 색이 반전되어 나옵니다. 먼저 RGB로 저장하세요</translation>
    </message>
    <message>
        <source>The image is in CMYK, so its colours are only approximate. Save it in RGB for the true ones.</source>
        <translation>CMYK 이미지라서 색이 정확하지 않습니다. 정확한 색을 얻으려면 RGB로 저장하세요.</translation>
    </message>
    <message>
        <source>In %1, the row clues add up to %2, but the column clues to %3.</source>
        <translation>%1의 행 단서 합은 %2인데 열 단서 합은 %3입니다.</translation>
    </message>
    <message>
        <source>Test your own solution, and print the smallest input that it gets wrong and the lines at fault.</source>
        <translation>내 풀이를 테스트하고, 틀리는 가장 작은 입력과 잘못된 줄을 출력합니다.</translation>
    </message>
    <message>
        <source>The CPU time that each run may take (default: the problem’s limit).</source>
        <translation>실행 한 번에 허용되는 CPU 시간(기본값: 문제의 제한).</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>%1번째 줄</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>%1~%2번째 줄</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>살펴볼 곳: %1.</translation>
    </message>
    <message>
        <source>the group at %1 is larger (%2 blocks against %3)</source>
        <translation>%1의 그룹이 더 큽니다(블록 %2개 대 %3개)</translation>
    </message>
    <message>
        <source>the group at %1 is as large and has more rainbows (%2 against %3)</source>
        <translation>%1의 그룹이 크기는 같고 무지개 블록이 더 많습니다(%2 대 %3)</translation>
    </message>
    <message>
        <source>the program removes the group at %1, but %2.</source>
        <translation>프로그램은 %1의 그룹을 제거하지만, %2.</translation>
    </message>
    <message>
        <source>the program removes nothing, but there is a group at %1.</source>
        <translation>프로그램은 아무것도 제거하지 않지만 %1에 그룹이 있습니다.</translation>
    </message>
    <message>
        <source>the program removes a black block, which is in no group.</source>
        <translation>프로그램이 어느 그룹에도 속하지 않는 검은색 블록을 제거합니다.</translation>
    </message>
    <message>
        <source>the program removes blocks of different colours at once.</source>
        <translation>프로그램이 색이 다른 블록을 한꺼번에 제거합니다.</translation>
    </message>
    <message>
        <source>the program removes rainbows alone, but a group needs a coloured block.</source>
        <translation>프로그램이 무지개 블록만 제거하지만, 그룹에는 일반 블록이 있어야 합니다.</translation>
    </message>
    <message>
        <source>the program removes the lone block at %1, but a group needs two blocks.</source>
        <translation>프로그램이 %1의 블록 하나를 제거하지만, 그룹에는 블록이 둘 이상 있어야 합니다.</translation>
    </message>
    <message>
        <source>the program removes blocks that are not joined by their sides.</source>
        <translation>프로그램이 변으로 이어지지 않은 블록들을 제거합니다.</translation>
    </message>
    <message>
        <source>line %1 moves a black block.</source>
        <translation>%1번째 줄이 검은색 블록을 옮깁니다.</translation>
    </message>
    <message>
        <source>line %1 makes a block vanish.</source>
        <translation>%1번째 줄에서 블록이 사라집니다.</translation>
    </message>
    <message>
        <source>line %1 duplicates a block.</source>
        <translation>%1번째 줄에서 블록 하나가 둘이 됩니다.</translation>
    </message>
    <message>
        <source>line %1 drops a block past a black one.</source>
        <translation>%1번째 줄이 블록을 검은색 블록 너머로 떨어뜨립니다.</translation>
    </message>
    <message>
        <source>the block at %1 stays in the air.</source>
        <translation>%1의 블록이 공중에 떠 있습니다.</translation>
    </message>
    <message>
        <source>line %1 changes the order of the blocks in a column.</source>
        <translation>%1번째 줄이 한 열의 블록 순서를 바꿉니다.</translation>
    </message>
    <message>
        <source>the program turns the board clockwise, but it should turn counter-clockwise.</source>
        <translation>프로그램이 격자를 시계 방향으로 돌리지만, 반시계 방향으로 돌려야 합니다.</translation>
    </message>
    <message>
        <source>the program swaps rows and columns, which mirrors the board and does not turn it.</source>
        <translation>프로그램이 행과 열을 맞바꾸는데, 이는 회전이 아니라 뒤집기입니다.</translation>
    </message>
    <message>
        <source>the board does not come out turned by 90° counter-clockwise.</source>
        <translation>격자가 반시계 방향으로 90° 돈 모양이 아닙니다.</translation>
    </message>
    <message>
        <source>Step %1, choosing: %2</source>
        <translation>%1단계, 선택: %2</translation>
    </message>
    <message>
        <source>Step %1, removing: %2</source>
        <translation>%1단계, 제거: %2</translation>
    </message>
    <message>
        <source>Step %1, falling: %2</source>
        <translation>%1단계, 중력: %2</translation>
    </message>
    <message>
        <source>Step %1, turning: %2</source>
        <translation>%1단계, 회전: %2</translation>
    </message>
    <message>
        <source>Step %1, falling again: %2</source>
        <translation>%1단계, 다시 중력: %2</translation>
    </message>
    <message>
        <source>the board does not turn.</source>
        <translation>격자가 돌지 않습니다.</translation>
    </message>
    <message>
        <source>Every board is right, but the removed groups score %1 in total, and the program prints %2.</source>
        <translation>격자는 모두 맞지만, 제거된 그룹의 점수는 모두 %1점인데 프로그램은 %2점을 출력합니다.</translation>
    </message>
    <message>
        <source>All of the program’s scores match a known mistake: %1.</source>
        <translation>모든 점수가 다음 실수와 들어맞습니다: %1.</translation>
    </message>
    <message>
        <source>A later block of the group counts as its anchor, as when every coloured block starts a search. The anchor should be the first coloured block in reading order.</source>
        <translation>모든 일반 블록에서 탐색을 시작할 때처럼, 그룹의 뒤쪽 블록이 기준 블록이 됩니다. 기준 블록은 읽는 순서로 첫 번째 일반 블록이어야 합니다.</translation>
    </message>
    <message>
        <source>Groups of the same size are compared by their anchors straight away. The number of rainbows should come first.</source>
        <translation>크기가 같은 그룹을 곧바로 기준 블록으로 비교합니다. 무지개 블록의 수를 먼저 비교해야 합니다.</translation>
    </message>
    <message>
        <source>A tie compares the columns of the anchors before their rows. The row should come first: check whether x and y are swapped.</source>
        <translation>동률일 때 기준 블록의 열을 행보다 먼저 비교합니다. 행이 먼저여야 합니다. x와 y가 바뀌지 않았는지 확인하세요.</translation>
    </message>
    <message>
        <source>Gravity moves black blocks too. They should move only when the whole board turns.</source>
        <translation>중력이 검은색 블록도 옮깁니다. 검은색 블록은 격자 전체가 돌 때만 움직여야 합니다.</translation>
    </message>
    <message>
        <source>Blocks drop into empty cells below a black block. A black block should hold up everything above it.</source>
        <translation>블록이 검은색 블록 아래의 빈칸으로 떨어집니다. 검은색 블록은 위의 블록을 모두 받쳐야 합니다.</translation>
    </message>
    <message>
        <source>Gravity moves each block down by one cell at most. A block should fall until it meets another block or the floor.</source>
        <translation>중력이 블록을 많아야 한 칸만 내립니다. 블록은 다른 블록이나 바닥에 닿을 때까지 떨어져야 합니다.</translation>
    </message>
    <message>
        <source>The program turns the board clockwise. It should turn it counter-clockwise, so that the right column becomes the top row.</source>
        <translation>프로그램이 격자를 시계 방향으로 돌립니다. 오른쪽 열이 맨 윗행이 되도록 반시계 방향으로 돌려야 합니다.</translation>
    </message>
    <message>
        <source>The group is chosen by its rainbows and its anchor alone. The number of blocks should come first.</source>
        <translation>무지개 블록과 기준 블록만으로 그룹을 고릅니다. 블록의 수를 먼저 비교해야 합니다.</translation>
    </message>
    <message>
        <source>The program includes “%1”. The judge takes one file only: copy in what you need of it.</source>
        <translation>프로그램이 “%1”을(를) 포함합니다. 채점 서버는 파일 하나만 받으니 필요한 부분을 복사해 넣으세요.</translation>
    </message>
    <message>
        <source>The program needs a newer Java than 11. Choose such a version when you submit.</source>
        <translation>프로그램에 Java 11보다 새 버전이 필요합니다. 제출할 때 그런 버전을 고르세요.</translation>
    </message>
    <message>
        <source>cannot make a scratch file: %1</source>
        <translation>임시 파일을 만들 수 없습니다: %1</translation>
    </message>
    <message>
        <source>The program used more than the memory limit of %1 MB and was stopped.</source>
        <translation>프로그램이 메모리 제한 %1 MB를 넘어 중단되었습니다.</translation>
    </message>
    <message>
        <source>The program wrote a file of more than %1 MiB and was stopped.</source>
        <translation>프로그램이 %1 MiB가 넘는 파일을 써서 중단되었습니다.</translation>
    </message>
    <message>
        <source>The judge would not accept the program, and its logic could not be tested.</source>
        <translation>채점 서버가 받아 주지 않을 프로그램이며, 논리도 테스트할 수 없었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>The program was right on %n input(s), but the judge would not accept it.</source>
        <translation>
            <numerusform>프로그램은 입력 %n개에서 맞았지만 채점 서버는 받아 주지 않습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>it accesses a container element that does not exist</source>
        <translation>컨테이너에 없는 원소를 참조합니다</translation>
    </message>
    <message>
        <source>Line %1 fails: %2</source>
        <translation>%1번째 줄에서 실패합니다: %2</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end.</source>
        <translation>%1번째 줄의 반복문이 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>%1 cannot build it for tracing: %2</source>
        <translation>%1(으)로 추적용 빌드를 할 수 없습니다: %2</translation>
    </message>
    <message>
        <source>only Python, C, C++ and Java can be traced</source>
        <translation>Python, C, C++, Java만 추적할 수 있습니다</translation>
    </message>
    <message>
        <source>tracing Java needs a JDK of version 11 or later, with its module jdk.jdi</source>
        <translation>Java를 추적하려면 jdk.jdi 모듈이 있는 JDK 11 이상이 필요합니다</translation>
    </message>
    <message>
        <source>the tracer did not start: %1</source>
        <translation>추적기가 시작되지 않았습니다: %1</translation>
    </message>
    <message>
        <source>The faulty line could not be located: %1.</source>
        <translation>잘못된 줄을 찾지 못했습니다: %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>%1번째 줄: %2</translation>
    </message>
    <message>
        <source>The logic is right, but the judge would not accept it. %1</source>
        <translation>논리는 맞지만 채점 서버는 받아 주지 않습니다. %1</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>관전(&amp;W)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Play It &amp;Yourself</source>
        <translation>직접 플레이(&amp;Y)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Edit the Board</source>
        <translation>격자 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Debug &amp;My Program</source>
        <translation>내 프로그램 디버그(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Run your solution on many inputs, and see where it goes wrong</source>
        <translation>내 풀이를 여러 입력으로 실행해 틀리는 곳을 봅니다</translation>
    </message>
    <message>
        <source>line %1 does not leave the group’s cells empty.</source>
        <translation>%1번째 줄이 그룹의 칸을 빈칸으로 만들지 않습니다.</translation>
    </message>
    <message>
        <source>a colour such as #c03020 or navy</source>
        <translation>#c03020이나 navy 같은 색</translation>
    </message>
    <message>
        <source>the file is not text in UTF-8</source>
        <translation>파일이 UTF-8 텍스트가 아닙니다</translation>
    </message>
    <message>
        <source>Print up to N puzzles on a page (default 1, but two small ones in a book).</source>
        <translation>한 페이지에 퍼즐을 최대 N개 인쇄합니다(기본값 1, 책에서는 작은 퍼즐 2개).</translation>
    </message>
    <message>
        <source>The subtitle of the book.</source>
        <translation>책의 부제입니다.</translation>
    </message>
    <message>
        <source>Put your own pages, in Markdown, before the puzzles of a book.</source>
        <translation>Markdown으로 쓴 페이지를 책의 퍼즐 앞에 넣습니다.</translation>
    </message>
    <message>
        <source>Put your own pages, in Markdown, at the end of a book.</source>
        <translation>Markdown으로 쓴 페이지를 책의 끝에 넣습니다.</translation>
    </message>
    <message>
        <source>The printing service whose limits the book is checked against, and its cover is sized for.</source>
        <translation>이 인쇄 업체에 맞게 책을 검사하고 표지 크기를 정합니다.</translation>
    </message>
    <message>
        <source>Also write the book&apos;s cover to this PDF.</source>
        <translation>책의 표지도 이 PDF에 씁니다.</translation>
    </message>
    <message>
        <source>The design of the cover, which is made from the puzzles.</source>
        <translation>이 방식으로 퍼즐을 이용해 표지를 만듭니다.</translation>
    </message>
    <message>
        <source>Show the puzzle with this number on the cover.</source>
        <translation>이 번호의 퍼즐을 표지에 싣습니다.</translation>
    </message>
    <message>
        <source>Give the cover this colour.</source>
        <translation>표지를 이 색으로 합니다.</translation>
    </message>
    <message>
        <source>Put this image on the front of the cover.</source>
        <translation>이 이미지를 앞표지에 넣습니다.</translation>
    </message>
    <message>
        <source>The text on the back of the cover.</source>
        <translation>뒤표지에 들어갈 글입니다.</translation>
    </message>
    <message>
        <source>Size the spine for cream paper.</source>
        <translation>미색 용지에 맞게 책등 두께를 정합니다.</translation>
    </message>
    <message>
        <source>Leave the titles off the sheets, and out of the file&apos;s properties.</source>
        <translation>인쇄물과 파일 속성에서 제목을 뺍니다.</translation>
    </message>
    <message>
        <source>Print this below the grid of a sheet.</source>
        <translation>이 글을 격자 아래에 인쇄합니다.</translation>
    </message>
    <message>
        <source>the name of a second PDF file</source>
        <translation>다른 PDF 파일의 이름</translation>
    </message>
    <message>
        <source>not written, since not every puzzle is proven unique; repair them, or add --force</source>
        <translation>해가 유일하다고 증명되지 않은 퍼즐이 있어 쓰지 않았습니다. 퍼즐을 수정하거나 --force를 추가하세요</translation>
    </message>
    <message>
        <source>empty cells count as rainbows, since line %1 sets them to 0.</source>
        <translation>%1번째 줄이 빈칸을 0으로 만들기 때문에 빈칸이 무지개 블록으로 취급됩니다.</translation>
    </message>
    <message>
        <source>Line %1 recurses without end.</source>
        <translation>%1번째 줄에서 재귀가 끝나지 않습니다.</translation>
    </message>
    <message>
        <source>it was not made from an image</source>
        <translation>이미지로 만든 퍼즐이 아닙니다</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) changed meanwhile, and were left alone.</source>
        <translation>
            <numerusform>그사이 바뀐 퍼즐 %n개는 그대로 두었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nonogram(s) with solutions</source>
        <translation>
            <numerusform>노노그램 %n개와 정답</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>%1부터 %2까지</translation>
    </message>
    <message>
        <source>&amp;Cover as PDF…</source>
        <translation>표지 PDF(&amp;C)…</translation>
    </message>
    <message>
        <source>Your own pages are cut off after %1 characters</source>
        <translation>직접 쓴 페이지는 %1자 이후가 잘립니다</translation>
    </message>
    <message>
        <source>Images in your own pages are left out</source>
        <translation>직접 쓴 페이지의 이미지는 빠집니다</translation>
    </message>
    <message>
        <source>The cover image has %1 dpi, and printers ask for %2</source>
        <translation>표지 이미지는 %1 dpi인데 인쇄 업체는 %2 dpi를 요구합니다</translation>
    </message>
    <message>
        <source>No installed typeface has %1</source>
        <translation>설치된 글꼴에 %1 문자가 없습니다</translation>
    </message>
    <message>
        <source>It runs over two pages</source>
        <translation>두 페이지에 걸칩니다</translation>
    </message>
    <message>
        <source>%1 does not print books of the size %2</source>
        <translation>%1에서는 %2 크기의 책을 인쇄하지 않습니다</translation>
    </message>
    <message>
        <source>%1 binds %2 to %3 pages of this size, and the book has %4</source>
        <translation>%1에서는 이 크기로 %2~%3페이지을 제본하는데 이 책은 %4페이지입니다</translation>
    </message>
    <message>
        <source>Clear all marks and the time, and start again?</source>
        <translation>모든 표시와 시간을 지우고 다시 시작할까요?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>키</translation>
    </message>
    <message>
        <source>Time ran out before every possible typo was tried.</source>
        <translation>가능한 오타를 모두 확인하기 전에 시간이 다 되었습니다.</translation>
    </message>
    <message>
        <source>Count the solutions, up to N.</source>
        <translation>해의 개수를 최대 N개까지 셉니다.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n solution(s)</source>
        <translation>
            <numerusform>해가 정확히 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n solution(s)</source>
        <translation>
            <numerusform>해가 %n개 이상</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 does not apply to a book</source>
        <translation>--%1 옵션은 책에 쓸 수 없습니다</translation>
    </message>
    <message>
        <source>--%1 applies only to a book; add --book</source>
        <translation>--%1 옵션은 책에만 쓸 수 있습니다. --book을 추가하세요</translation>
    </message>
    <message>
        <source>The text on the back is too long, and is cut off</source>
        <translation>뒤표지 글이 너무 길어 잘립니다</translation>
    </message>
    <message>
        <source>The book has no puzzle %1 for its cover</source>
        <translation>표지에 실을 %1번 퍼즐이 책에 없습니다</translation>
    </message>
    <message>
        <source>A letter after a number names the colour of its run; the key is below the grid. Runs of different colours may touch.</source>
        <translation>숫자 뒤의 문자는 그 묶음의 색을 뜻하며, 색 안내는 격자 아래에 있습니다. 색이 다른 묶음은 서로 붙을 수 있습니다.</translation>
    </message>
    <message>
        <source>Of two anchors in one row, the program takes the left one. It should take the right one.</source>
        <translation>기준 블록의 행이 같을 때 프로그램이 왼쪽 것을 고릅니다. 오른쪽 것을 골라야 합니다.</translation>
    </message>
    <message>
        <source>Three open cells are just enough for a 3, or for 1 and 1 with a gap. Fill in those rows.</source>
        <translation>남은 세 칸에는 3 하나, 또는 사이를 띄운 1과 1이 꼭 맞게 들어갑니다. 그런 행을 채우세요.</translation>
    </message>
    <message>
        <source>Any printing service</source>
        <translation>모든 인쇄 서비스</translation>
    </message>
    <message>
        <source>My own printer</source>
        <translation>내 프린터</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <translation>X 표시</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>이름: %1.</translation>
    </message>
    <message>
        <source>Print on this paper, or on any size written like 6x9in (default: as in your country).</source>
        <translation>이 용지나 6x9in처럼 적은 임의의 크기에 인쇄합니다(기본값: 해당 국가의 용지).</translation>
    </message>
    <message>
        <source>the group at %1 ties with it and has its anchor further down (row %2 against %3)</source>
        <translation>%1의 그룹이 동률이고 기준 블록의 행이 더 큽니다(%2 대 %3)</translation>
    </message>
    <message>
        <source>the group at %1 ties with it and has its anchor further right (column %2 against %3)</source>
        <translation>%1의 그룹이 동률이고 기준 블록의 열이 더 큽니다(%2 대 %3)</translation>
    </message>
    <message>
        <source>line %1 removes a group only in part, and leaves its block at %2. The search may have missed it, or the removal skipped it.</source>
        <translation>%1번째 줄이 그룹을 일부만 제거하고 %2의 블록을 남깁니다. 탐색에서 놓쳤거나 제거할 때 건너뛰었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The board turns as soon as the group is removed. Blocks should fall before the turn, as well as after it.</source>
        <translation>그룹을 제거하자마자 격자가 돕니다. 블록은 회전 후뿐 아니라 회전 전에도 떨어져야 합니다.</translation>
    </message>
    <message>
        <source>The next group is chosen as soon as the board has turned. Blocks should fall after the turn, as well as before it.</source>
        <translation>회전하자마자 다음 그룹을 고릅니다. 블록은 회전 전뿐 아니라 회전 후에도 떨어져야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wrong mark(s) in other lines too.</source>
        <translation>
            <numerusform>다른 줄에도 틀린 표시가 %n개 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The faulty line could not be located: Gridwright could not track the program’s board through the game. Print the board after each phase on this input, and compare it with the correct game.</source>
        <translation>잘못된 줄을 찾지 못했습니다: 프로그램의 격자를 게임 내내 따라가지 못했습니다. 이 입력에서 단계마다 격자를 출력해 올바른 게임과 비교해 보세요.</translation>
    </message>
    <message>
        <source>line %1 works out the right board, but the program goes on with the old one.</source>
        <translation>%1번째 줄은 올바른 격자를 계산하지만, 프로그램은 이전 격자로 계속 진행합니다.</translation>
    </message>
    <message>
        <source>line %1 removes the group only in part, although the score counts more blocks.</source>
        <translation>%1번째 줄이 그룹의 일부만 제거하지만, 점수에는 더 많은 블록이 계산됩니다.</translation>
    </message>
    <message>
        <source>The cover image is damaged</source>
        <translation>표지 이미지가 손상되었습니다</translation>
    </message>
    <message>
        <source>%1. You can choose another printer: %2</source>
        <translation>%1. 다른 인쇄 업체를 고를 수 있습니다: %2</translation>
    </message>
    <message>
        <source>the cover image</source>
        <translation>표지 이미지</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) pasted, with no mistake. But the game should go on: step %1 is missing.</source>
        <translation>
            <numerusform>붙여 넣은 격자 %n개에 틀린 곳은 없습니다. 하지만 게임은 계속되어야 합니다. %1단계가 빠졌습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game leaves the judge’s rules here: the autoplay removes another group.</source>
        <translation>이 게임은 여기서 문제의 규칙을 벗어납니다. 오토 플레이는 다른 그룹을 제거합니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::AddInkDialog</name>
    <message>
        <source>Add Ink</source>
        <translation>잉크 추가</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>선택 사항</translation>
    </message>
    <message>
        <source>Other &amp;Colour…</source>
        <translation>다른 색(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>이름(&amp;N):</translation>
    </message>
    <message>
        <source>Easy to tell from the colours in use.</source>
        <translation>사용 중인 색과 쉽게 구별됩니다.</translation>
    </message>
    <message>
        <source>Hard to tell from %1.</source>
        <translation>%1과(와) 구별하기 어렵습니다.</translation>
    </message>
    <message>
        <source>Looks like %1 to people with red-green colour blindness.</source>
        <translation>적록 색각 이상에서는 %1과(와) 비슷합니다.</translation>
    </message>
    <message>
        <source>Looks like %1 in greyscale.</source>
        <translation>회색조에서는 %1과(와) 비슷합니다.</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>배경</translation>
    </message>
</context>
<context>
    <name>gridwright::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>닫기</translation>
    </message>
</context>
<context>
    <name>gridwright::BlockTab</name>
    <message>
        <source>Writing the trace…</source>
        <translation>진행 기록 저장 중…</translation>
    </message>
    <message>
        <source>New Board</source>
        <translation>새 격자</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardComparison</name>
    <message>
        <source>Correct game</source>
        <translation>올바른 풀이</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardDocument</name>
    <message numerus="yes">
        <source>%1 × %1, %n colour(s)</source>
        <translation>
            <numerusform>%1 × %1, 색상 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Block board (*.txt)</source>
        <translation>블록 격자 (*.txt)</translation>
    </message>
    <message>
        <source>Block board</source>
        <translation>블록 격자</translation>
    </message>
    <message>
        <source>the notes around the board</source>
        <translation>격자 앞뒤의 메모</translation>
    </message>
    <message>
        <source>the text that is not valid UTF-8 (it is saved as “�”)</source>
        <translation>올바른 UTF-8이 아닌 텍스트(“�”로 저장됨)</translation>
    </message>
    <message>
        <source>Change the Board’s Size</source>
        <translation>격자 크기 변경</translation>
    </message>
    <message>
        <source>Change the Number of Colours</source>
        <translation>색상 개수 변경</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardEditor</name>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>Export the &amp;Trace…</source>
        <translation>진행 기록 내보내기(&amp;T)…</translation>
    </message>
    <message>
        <source>Save Current &amp;Position…</source>
        <translation>현재 상태 저장(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board</source>
        <translation>격자 복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Generate a Board…</source>
        <translation>격자 생성(&amp;G)…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>I Got a &amp;Different Score…</source>
        <translation>점수가 다르게 나와요(&amp;D)…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Find the mistake that gives your program’s answer on this board</source>
        <translation>이 격자에서 내 프로그램과 같은 답이 나오는 실수를 찾습니다</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %1, %n colour(s)</source>
        <translation>
            <numerusform>%1 × %1, 색상 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate a Board</source>
        <translation>격자 생성</translation>
    </message>
    <message>
        <source>Save Current Position</source>
        <translation>현재 상태 저장</translation>
    </message>
    <message>
        <source>Export the Trace</source>
        <translation>진행 기록 내보내기</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>텍스트 (*.txt)</translation>
    </message>
    <message>
        <source>Export the Position as an &amp;Image…</source>
        <translation>현재 격자를 이미지로 내보내기(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Raw Values, Counting from 0</source>
        <translation>입력 값 그대로, 0부터 세기(&amp;R)</translation>
    </message>
    <message>
        <source>Export the Position</source>
        <translation>현재 격자 내보내기</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 이미지 (*.png)</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>SVG 이미지 (*.svg)</translation>
    </message>
    <message>
        <source>Present on the F&amp;ull Screen</source>
        <translation>전체 화면으로 발표(&amp;U)</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardView</name>
    <message>
        <source>Board</source>
        <translation>격자</translation>
    </message>
    <message numerus="yes">
        <source>In %n group(s).</source>
        <translation>
            <numerusform>그룹 %n개에 속합니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a group of %n block(s).</source>
        <translation>
            <numerusform>블록 %n개로 된 그룹에 속합니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CandidateGallery</name>
    <message>
        <source>Styles</source>
        <translation>스타일</translation>
    </message>
    <message numerus="yes">
        <source>%n ink(s)</source>
        <translation>
            <numerusform>잉크 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>수정함</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>그리는 중…</translation>
    </message>
</context>
<context>
    <name>gridwright::ClueBar</name>
    <message>
        <source>Row clues</source>
        <translation>행 단서</translation>
    </message>
    <message>
        <source>Column clues</source>
        <translation>열 단서</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>%1행: %2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>%1열: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ClueEditor</name>
    <message>
        <source>Enter applies it. Up and Down go to the next line.</source>
        <translation>Enter로 적용합니다. 위/아래 키로 다음 줄로 갑니다.</translation>
    </message>
    <message>
        <source>Expected numbers, such as “3 1 2”.</source>
        <translation>“3 1 2”처럼 숫자를 입력하세요.</translation>
    </message>
    <message>
        <source>Expected numbers with the letters of inks, such as “3a 1b”.</source>
        <translation>“3a 1b”처럼 숫자와 잉크 문자를 입력하세요.</translation>
    </message>
    <message>
        <source>Edit a Clue</source>
        <translation>단서 편집</translation>
    </message>
</context>
<context>
    <name>gridwright::ClueGridView</name>
    <message>
        <source>%1 Row clue: %2. Column clue: %3.</source>
        <translation>%1 행 단서: %2. 열 단서: %3.</translation>
    </message>
</context>
<context>
    <name>gridwright::ClueSheet</name>
    <message>
        <source>Pla&amp;y</source>
        <translation>풀기(&amp;Y)</translation>
    </message>
    <message>
        <source>Show Pict&amp;ure</source>
        <translation>그림 보기(&amp;U)</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>The file:</source>
        <translation>파일:</translation>
    </message>
    <message numerus="yes">
        <source>The file, with %n unused line(s):</source>
        <translation>
            <numerusform>파일(쓰이지 않은 줄 %n개):</numerusform>
        </translation>
    </message>
    <message>
        <source>T&amp;itle:</source>
        <translation>제목(&amp;I):</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>행:</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>열:</translation>
    </message>
    <message>
        <source>Solve it yourself, with hints if you want them</source>
        <translation>직접 풀어 보세요. 원하면 힌트를 받을 수 있습니다</translation>
    </message>
    <message>
        <source>Find the picture, and open it in the editor</source>
        <translation>그림을 찾아 편집기에서 엽니다</translation>
    </message>
    <message>
        <source>Insert a Line</source>
        <translation>줄 삽입</translation>
    </message>
    <message>
        <source>Delete the Line</source>
        <translation>줄 삭제</translation>
    </message>
    <message>
        <source>Ctrl+Del</source>
        <translation>Ctrl+Del</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>행과 열 맞바꾸기</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>맞바꾸기</translation>
    </message>
    <message>
        <source>Go to the Corrections</source>
        <translation>수정안으로 이동</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Choose the colour of “%1”</source>
        <translation>“%1”의 색 고르기</translation>
    </message>
    <message>
        <source>Change a Colour</source>
        <translation>색상 변경</translation>
    </message>
    <message>
        <source>The image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Insert Line</source>
        <translation>줄 삽입</translation>
    </message>
    <message>
        <source>Delete Line</source>
        <translation>줄 삭제</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n filled cell(s)</source>
        <translation>
            <numerusform>%1개, 채운 칸 %n개</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CluesDocument</name>
    <message>
        <source>Typed clues</source>
        <translation>입력한 단서</translation>
    </message>
    <message>
        <source>Unfinished clues (*.%1)</source>
        <translation>입력 중인 단서 (*.%1)</translation>
    </message>
    <message>
        <source>Being typed</source>
        <translation>입력 중</translation>
    </message>
</context>
<context>
    <name>gridwright::CluesPage</name>
    <message>
        <source>Check these clues against the file, at line %1: %2.</source>
        <translation>이 단서를 파일의 %1번째 줄과 대조해 보세요: %2.</translation>
    </message>
    <message>
        <source>Check these clues against the file: %1.</source>
        <translation>이 단서를 파일과 대조해 보세요: %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::Coach</name>
    <message>
        <source>Follow the Hint</source>
        <translation>힌트 적용</translation>
    </message>
</context>
<context>
    <name>gridwright::CodeView</name>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Paste your solution here, or open its file.</source>
        <translation>풀이를 여기에 붙여넣거나 파일을 여세요.</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionDocument</name>
    <message>
        <source>Undecided: stopped</source>
        <translation>미판정: 중지됨</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>퍼즐 %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>복제</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>정렬</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>퍼즐 %n개</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check</source>
        <translation>
            <numerusform>확인 필요 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>행과 열 맞바꾸기</translation>
    </message>
    <message>
        <source>Update from File</source>
        <translation>파일에서 갱신</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionModel</name>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Duplicate of no. %1</source>
        <translation>%1번과 중복</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>Set the Author</source>
        <translation>작가 설정</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>작가</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Set the Difficulty</source>
        <translation>난이도 지정</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>풀이 길이</translation>
    </message>
    <message>
        <source>Its file has changed</source>
        <translation>원본 파일이 바뀌었습니다</translation>
    </message>
    <message>
        <source>Added from %1</source>
        <translation>%1에서 추가함</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionPage</name>
    <message>
        <source>&amp;Collection</source>
        <translation>모음집(&amp;C)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>읽는 중…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <translation>파일(&amp;F)…</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>퍼즐 추가</translation>
    </message>
    <message>
        <source>A Fol&amp;der…</source>
        <translation>폴더(&amp;D)…</translation>
    </message>
    <message>
        <source>Add a Folder of Puzzles</source>
        <translation>퍼즐 폴더 추가</translation>
    </message>
    <message>
        <source>The &amp;Open Puzzles</source>
        <translation>열려 있는 퍼즐(&amp;O)</translation>
    </message>
    <message>
        <source>No single puzzle is open.</source>
        <translation>열려 있는 낱개 퍼즐이 없습니다.</translation>
    </message>
    <message>
        <source>A &amp;New Puzzle…</source>
        <translation>새 퍼즐(&amp;N)…</translation>
    </message>
    <message>
        <source>Add a Puzzle</source>
        <translation>퍼즐 추가</translation>
    </message>
    <message>
        <source>&amp;Sort</source>
        <translation>정렬(&amp;S)</translation>
    </message>
    <message>
        <source>By &amp;Title</source>
        <translation>제목순(&amp;T)</translation>
    </message>
    <message>
        <source>By &amp;Size</source>
        <translation>크기순(&amp;S)</translation>
    </message>
    <message>
        <source>By &amp;Difficulty</source>
        <translation>난이도순(&amp;D)</translation>
    </message>
    <message>
        <source>By &amp;Verdict</source>
        <translation>판정순(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Open the Puzzle</source>
        <translation>퍼즐 열기(&amp;O)</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>이름 바꾸기(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Credits…</source>
        <translation>저작 정보(&amp;C)…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>복제(&amp;U)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>제거(&amp;R)</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>위로 이동(&amp;P)</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>아래로 이동(&amp;D)</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Test-solve</source>
        <translation>풀어 보기(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Hide the pictures, and open the puzzles for solving</source>
        <translation>그림을 숨기고 퍼즐을 풀기용으로 엽니다</translation>
    </message>
    <message>
        <source>No. %1, “%2”, is a duplicate of no. %3.</source>
        <translation>%1번 “%2”은(는) %3번과 중복입니다.</translation>
    </message>
    <message>
        <source>Set the Credits</source>
        <translation>저작 정보 설정</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>퍼즐 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 선택됨</translation>
    </message>
    <message>
        <source>Double-click a puzzle to open it, or drag it to another place.</source>
        <translation>퍼즐을 두 번 클릭하면 열리고, 끌면 순서가 바뀝니다.</translation>
    </message>
    <message>
        <source>R&amp;epair All</source>
        <translation>모두 수정(&amp;E)</translation>
    </message>
    <message>
        <source>By &amp;Changing Cells</source>
        <translation>칸을 바꿔서(&amp;C)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>By &amp;Giving Cells</source>
        <translation>칸을 공개해서(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>No puzzles yet. Drop puzzle files, images or a folder here, or use Add.</source>
        <translation>아직 퍼즐이 없습니다. 퍼즐 파일, 이미지, 폴더를 여기에 놓거나 추가를 누르세요.</translation>
    </message>
    <message>
        <source>Another St&amp;yle…</source>
        <translation>다른 스타일(&amp;Y)…</translation>
    </message>
    <message>
        <source>By &amp;Length</source>
        <translation>길이순(&amp;L)</translation>
    </message>
    <message>
        <source>Update from &amp;File</source>
        <translation>파일에서 갱신(&amp;F)</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) changed in the original file. Updating replaces the collection&apos;s copy, and can be undone.</source>
        <translation>
            <numerusform>퍼즐 %n개가 원본 파일에서 바뀌었습니다. 갱신하면 모음집의 사본이 바뀌며, 실행 취소할 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Update from File</source>
        <translation>파일에서 갱신</translation>
    </message>
    <message>
        <source>Changing the puzzles…</source>
        <translation>퍼즐을 바꾸는 중…</translation>
    </message>
    <message>
        <source>Make Eas&amp;ier</source>
        <translation>더 쉽게 만들기(&amp;I)</translation>
    </message>
    <message>
        <source>Make &amp;Harder</source>
        <translation>더 어렵게 만들기(&amp;H)</translation>
    </message>
    <message>
        <source>Makes some puzzles smaller, easier or harder, and sorts the collection from easy to hard</source>
        <translation>일부 퍼즐을 더 작게, 쉽게 또는 어렵게 만들고 모음집을 쉬운 것부터 어려운 순으로 정렬합니다</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>정리</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Change the Print Settings</source>
        <translation>인쇄 설정 변경</translation>
    </message>
    <message>
        <source>Li&amp;st of Puzzles</source>
        <translation>퍼즐 목록(&amp;S)</translation>
    </message>
    <message>
        <source>Ad&amp;just from Easy to Hard…</source>
        <translation>난이도순 구성(&amp;G)…</translation>
    </message>
    <message>
        <source>Easy to Hard…</source>
        <translation>쉬운 것부터…</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionTable</name>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionTasks</name>
    <message numerus="yes">
        <source>Repaired %n puzzle(s).</source>
        <translation>
            <numerusform>퍼즐 %n개를 수정했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make Easier</source>
        <translation>더 쉽게 만들기</translation>
    </message>
    <message>
        <source>Make Harder</source>
        <translation>더 어렵게 만들기</translation>
    </message>
    <message numerus="yes">
        <source>Made %n puzzle(s) easier.</source>
        <translation>
            <numerusform>퍼즐 %n개를 더 쉽게 만들었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n puzzle(s) harder.</source>
        <translation>
            <numerusform>퍼즐 %n개를 더 어렵게 만들었습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n puzzle(s), and sorted all from easy to hard.</source>
        <translation>
            <numerusform>퍼즐 %n개를 바꾸고 모두 쉬운 것부터 정렬했습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Redrew %n puzzle(s).</source>
        <translation>
            <numerusform>퍼즐 %n개를 다시 그렸습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Redraw Smaller</source>
        <translation>더 작게 다시 그리기</translation>
    </message>
    <message>
        <source>Change the Style</source>
        <translation>스타일 바꾸기</translation>
    </message>
    <message>
        <source>The puzzles are still being changed. Wait for that, or cancel it.</source>
        <translation>아직 퍼즐을 바꾸는 중입니다. 기다리거나 취소하세요.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>No puzzle was changed.</source>
        <translation>바뀐 퍼즐이 없습니다.</translation>
    </message>
    <message>
        <source>Adjust from Easy to Hard</source>
        <translation>난이도순 구성</translation>
    </message>
    <message>
        <source>&amp;Keep the Sizes</source>
        <translation>크기 유지(&amp;K)</translation>
    </message>
    <message>
        <source>Draw Some &amp;Smaller</source>
        <translation>일부를 더 작게(&amp;S)</translation>
    </message>
    <message>
        <source>Change the pictures so that the puzzles range from easy to hard?</source>
        <translation>퍼즐이 쉬운 것부터 어려운 것까지 고르게 되도록 그림을 바꿀까요?</translation>
    </message>
    <message>
        <source>A few cells change to make a puzzle easier or harder. To keep the pictures as they are, sort by difficulty instead.</source>
        <translation>퍼즐을 더 쉽거나 어렵게 만들기 위해 몇 칸이 바뀝니다. 그림을 그대로 두려면 난이도순으로 정렬하세요.</translation>
    </message>
    <message>
        <source>C&amp;hange the Pictures</source>
        <translation>그림 바꾸기(&amp;H)</translation>
    </message>
    <message>
        <source>Small puzzles make an easy start, but show less detail.</source>
        <translation>작은 퍼즐은 시작하기 쉽지만 세부 묘사가 줄어듭니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::Commentary</name>
    <message>
        <source>Search for groups</source>
        <translation>그룹 탐색</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 종료</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Pause to see why a group is chosen.</source>
        <translation>그룹을 고른 이유를 보려면 일시 정지하세요.</translation>
    </message>
    <message>
        <source>Scan in reading order for a coloured block that is not visited yet.</source>
        <translation>아직 방문하지 않은 일반 블록을 읽는 순서대로 찾습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Flood-fill from the anchor through blocks of its colour and rainbows: %n block(s).</source>
        <translation>
            <numerusform>기준 블록에서 같은 색과 무지개 블록으로 퍼져 나갑니다: 블록 %n개.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark its rainbows as not visited, so that the next group can use them too.</source>
        <translation>다음 그룹도 쓸 수 있도록 무지개 블록의 방문 표시를 지웁니다.</translation>
    </message>
    <message>
        <source>Take a step to watch the search for groups.</source>
        <translation>한 단계 진행하면 그룹 탐색이 보입니다.</translation>
    </message>
    <message>
        <source>Which group does the autoplay take? Click it.</source>
        <translation>오토 플레이는 어느 그룹을 고를까요? 클릭하세요.</translation>
    </message>
    <message>
        <source>Remove the raised group. With it, a final score of %1 is possible.</source>
        <translation>떠오른 그룹을 제거하세요. 최종 점수 %1점을 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Group %1 is removed. The autoplay would have removed group A.</source>
        <translation>%1 그룹을 제거합니다. 오토 플레이라면 A 그룹을 제거했을 것입니다.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>정답입니다!</translation>
    </message>
    <message>
        <source>Which group does the autoplay take?</source>
        <translation>오토 플레이는 어느 그룹을 고를까요?</translation>
    </message>
    <message>
        <source>No, that was group %1. Group A had colour %2 and its anchor at row %3, column %4.</source>
        <translation>아니요, 그것은 그룹 %1입니다. 그룹 A는 색 %2이고 기준 블록은 %3행 %4열에 있었습니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::CornerPreview</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
</context>
<context>
    <name>gridwright::CornerView</name>
    <message>
        <source>Corners</source>
        <translation>모서리</translation>
    </message>
    <message>
        <source>Space chooses the next corner. Arrow keys move it, and with Shift more finely.</source>
        <translation>Space로 다음 모서리를 고릅니다. 방향키로 옮기며, Shift를 누르면 조금씩 움직입니다.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>왼쪽 위</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>오른쪽 위</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>오른쪽 아래</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>왼쪽 아래</translation>
    </message>
</context>
<context>
    <name>gridwright::CornersDialog</name>
    <message>
        <source>Read as a Puzzle</source>
        <translation>퍼즐로 읽기</translation>
    </message>
    <message>
        <source>Reading the image…</source>
        <translation>이미지를 읽는 중…</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the playing area, without the clues.</source>
        <translation>네 모서리를 단서를 뺀 풀이 영역의 모서리로 끌어 놓으세요.</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>읽기(&amp;R)</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>No puzzle was found within these corners.</source>
        <translation>이 모서리 안에서 퍼즐을 찾지 못했습니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::CreditsDialog</name>
    <message>
        <source>Credits</source>
        <translation>저작 정보</translation>
    </message>
    <message numerus="yes">
        <source>For %n selected puzzle(s):</source>
        <translation>
            <numerusform>선택한 퍼즐 %n개에 적용:</numerusform>
        </translation>
    </message>
    <message>
        <source>Varies; left unchanged</source>
        <translation>서로 다름, 그대로 유지</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>작가(&amp;A):</translation>
    </message>
    <message>
        <source>Co&amp;pyright:</source>
        <translation>저작권(&amp;P):</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>라이선스(&amp;L):</translation>
    </message>
    <message>
        <source>&amp;Section of the book:</source>
        <translation>책의 장(&amp;S):</translation>
    </message>
    <message>
        <source>Printed &amp;difficulty:</source>
        <translation>인쇄할 난이도(&amp;D):</translation>
    </message>
</context>
<context>
    <name>gridwright::CropView</name>
    <message>
        <source>Drag to crop. Arrow keys move the frame, and Shift with them resizes it.</source>
        <translation>드래그하여 자릅니다. 방향키로 틀을 옮기고, Shift+방향키로 크기를 바꿉니다.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Drag over a part of the image. Arrow keys move the brush, and Space paints.</source>
        <translation>이미지의 한 부분 위로 드래그하세요. 방향키로 붓을 옮기고 Space로 칠합니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::DifficultyLayer</name>
    <message>
        <source>%1, once %2% of the cells are solved</source>
        <translation>%1, 칸의 %2%를 푼 뒤</translation>
    </message>
    <message>
        <source>Not found in time</source>
        <translation>시간 안에 찾지 못함</translation>
    </message>
    <message>
        <source>Needs a guess</source>
        <translation>추측 필요</translation>
    </message>
</context>
<context>
    <name>gridwright::DifficultyView</name>
    <message>
        <source>&amp;Difficulty Map</source>
        <translation>난이도 지도(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Difficulty map</source>
        <translation>난이도 지도</translation>
    </message>
    <message>
        <source>Found early</source>
        <translation>초반에 확정</translation>
    </message>
    <message>
        <source>late</source>
        <extracomment>The other end of the scale from &quot;Found early&quot;.</extracomment>
        <translation>후반</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>병목</translation>
    </message>
    <message>
        <source>An estimate; not tested with human solvers.</source>
        <translation>추정값이며, 사람이 직접 풀어 검증하지는 않았습니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::Document</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
</context>
<context>
    <name>gridwright::DocumentList</name>
    <message>
        <source>Open documents</source>
        <translation>열린 문서</translation>
    </message>
    <message>
        <source>&amp;Close “%1”</source>
        <translation>“%1” 닫기(&amp;C)</translation>
    </message>
</context>
<context>
    <name>gridwright::DocumentTree</name>
    <message>
        <source>unsaved changes</source>
        <translation>저장하지 않은 변경 내용</translation>
    </message>
</context>
<context>
    <name>gridwright::EditPage</name>
    <message>
        <source>Final score</source>
        <translation>최종 점수</translation>
    </message>
    <message>
        <source>Size N:</source>
        <translation>크기 N:</translation>
    </message>
    <message>
        <source>Colours M:</source>
        <translation>색상 수 M:</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>칠할 블록</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>The judge’s boards have N up to %1 and M up to %2.</source>
        <translation>문제의 제한은 N이 최대 %1, M이 최대 %2입니다.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty cell(s). The judge’s boards have none.</source>
        <translation>
            <numerusform>빈칸이 %n개 있습니다. 문제의 입력에는 빈칸이 없습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is within the judge’s limits.</source>
        <translation>이 격자는 문제의 제한을 만족합니다.</translation>
    </message>
    <message numerus="yes">
        <source>The autoplay takes %n step(s).</source>
        <translation>
            <numerusform>오토 플레이는 %n단계 만에 끝납니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
</context>
<context>
    <name>gridwright::ExamplesMenu</name>
    <message>
        <source>E&amp;xamples</source>
        <translation>예제(&amp;X)</translation>
    </message>
</context>
<context>
    <name>gridwright::ExplainDialog</name>
    <message>
        <source>Type the score that your program prints for this board. Gridwright replays the board under each known mistake, and shows those that give your number.</source>
        <translation>이 격자에서 내 프로그램이 출력하는 점수를 입력하세요. Gridwright가 알려진 실수를 하나씩 적용해 게임을 다시 진행하고, 같은 점수가 나오는 실수를 보여 줍니다.</translation>
    </message>
    <message>
        <source>I Got a Different Score</source>
        <translation>점수가 다르게 나와요</translation>
    </message>
    <message>
        <source>&amp;My program’s answer:</source>
        <translation>내 프로그램의 답(&amp;M):</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>원인 찾기(&amp;E)</translation>
    </message>
    <message>
        <source>Copy the &amp;Board</source>
        <translation>격자 복사(&amp;B)</translation>
    </message>
    <message>
        <source>Copy the board in the judge’s format, as input for your program</source>
        <translation>프로그램의 입력으로 쓸 수 있게 격자를 채점 형식으로 복사합니다</translation>
    </message>
    <message>
        <source>Trying the known mistakes…</source>
        <translation>알려진 실수 대입 중…</translation>
    </message>
    <message>
        <source>&amp;Known mistakes</source>
        <translation>알려진 실수(&amp;K)</translation>
    </message>
    <message>
        <source>Compare &amp;printed boards</source>
        <translation>출력한 격자 비교(&amp;P)</translation>
    </message>
    <message>
        <source>The answer must be a whole number.</source>
        <translation>답은 정수여야 합니다.</translation>
    </message>
    <message>
        <source>If the judge still refuses your program, “Debug My Program” finds a board that it gets wrong.</source>
        <translation>그래도 채점에서 틀린다면 “내 프로그램 디버그”로 반례 격자를 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>One score can match by chance; “Debug My Program” checks many boards.</source>
        <translation>점수 하나는 우연히 일치할 수 있습니다. “내 프로그램 디버그”는 여러 격자로 확인합니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::FixBox</name>
    <message>
        <source>&amp;Accept the Fix</source>
        <translation>수정안 적용(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next Kind of Fix</source>
        <translation>다음 수정 방식(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Find a Fix</source>
        <translation>수정안 찾기(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Find Cells to &amp;Give</source>
        <translation>공개할 칸 찾기(&amp;G)</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Offer Fixes While Drawin&amp;g</source>
        <translation>그리는 동안 수정 제안(&amp;G)</translation>
    </message>
    <message>
        <source>Smoothest</source>
        <translation>매끄럽게</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>가장 적게</translation>
    </message>
    <message>
        <source>Changes that keep the outlines smooth</source>
        <translation>윤곽을 매끄럽게 유지하는 변경</translation>
    </message>
    <message>
        <source>As few changes as could be found</source>
        <translation>찾아낸 것 중 가장 적은 변경</translation>
    </message>
    <message>
        <source>The picture stays as it is, and solvers are shown some cells from the start</source>
        <translation>그림은 그대로 두고, 푸는 사람에게 처음부터 몇 칸을 보여 줍니다</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n칸</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n cell(s)</source>
        <translation>
            <numerusform>%n칸 바꾸기</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n cell(s)</source>
        <translation>
            <numerusform>%n칸 공개</numerusform>
        </translation>
    </message>
    <message>
        <source>The locked cells prevent every fix. Unlock some of them.</source>
        <translation>잠긴 칸 때문에 수정할 수 없습니다. 일부 칸의 잠금을 푸세요.</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>수정안을 찾는 중…</translation>
    </message>
    <message>
        <source>No fix was found in time.</source>
        <translation>시간 안에 수정안을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The small squares show what would change.</source>
        <translation>작은 네모는 바뀔 칸입니다.</translation>
    </message>
    <message>
        <source>Solvers would be shown the marked cells from the start.</source>
        <translation>표시된 칸은 푸는 사람에게 처음부터 보입니다.</translation>
    </message>
    <message>
        <source>Keep Trying</source>
        <translation>계속 찾기</translation>
    </message>
    <message>
        <source>Find a Fix</source>
        <translation>수정안 찾기</translation>
    </message>
    <message>
        <source>Give away</source>
        <translation>칸 공개</translation>
    </message>
</context>
<context>
    <name>gridwright::GameDetails</name>
    <message>
        <source>Groups</source>
        <translation>블록 그룹</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>이유</translation>
    </message>
</context>
<context>
    <name>gridwright::GamePage</name>
    <message>
        <source>Whether the buttons and the timeline move by a step or by a phase</source>
        <translation>버튼과 타임라인의 이동 단위(단계 또는 동작)</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>한 단계씩</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>한 동작씩</translation>
    </message>
    <message>
        <source>There is no group here. A group needs at least two blocks, and at least one must be coloured.</source>
        <translation>여기에는 블록 그룹이 없습니다. 일반 블록을 포함해 블록이 두 개 이상이어야 합니다.</translation>
    </message>
    <message>
        <source>Several groups share this rainbow. Click a coloured block.</source>
        <translation>여러 그룹이 이 무지개 블록을 공유합니다. 일반 블록을 클릭하세요.</translation>
    </message>
    <message>
        <source>Always Outline &amp;Group B</source>
        <translation>그룹 B를 항상 표시(&amp;G)</translation>
    </message>
    <message>
        <source>Show the &amp;Search</source>
        <translation>탐색 보기(&amp;S)</translation>
    </message>
    <message>
        <source>Show Pseudo&amp;code</source>
        <translation>의사 코드 보기(&amp;C)</translation>
    </message>
</context>
<context>
    <name>gridwright::GameSession</name>
    <message>
        <source>Remove a Group</source>
        <translation>블록 그룹 제거</translation>
    </message>
    <message>
        <source>Watch the Best Game</source>
        <translation>최고의 게임 보기</translation>
    </message>
</context>
<context>
    <name>gridwright::GameTab</name>
    <message>
        <source>Stop the work that is still running?</source>
        <translation>아직 진행 중인 작업을 중지할까요?</translation>
    </message>
    <message>
        <source>An export, a print or a change of puzzles has not finished.</source>
        <translation>내보내기, 인쇄 또는 퍼즐 변경이 아직 끝나지 않았습니다.</translation>
    </message>
    <message>
        <source>&amp;Keep Working</source>
        <translation>계속 진행(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>중지(&amp;S)</translation>
    </message>
</context>
<context>
    <name>gridwright::GenerateDialog</name>
    <message>
        <source>&amp;Fill with random blocks</source>
        <translation>무작위 블록으로 채우기(&amp;F)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>&amp;Another Seed</source>
        <translation>다른 시드(&amp;A)</translation>
    </message>
    <message>
        <source>Size &amp;N:</source>
        <translation>크기 &amp;N:</translation>
    </message>
    <message>
        <source>Colours &amp;M:</source>
        <translation>색상 수 &amp;M:</translation>
    </message>
    <message>
        <source>&amp;Black blocks:</source>
        <translation>검은색 블록(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Rainbows:</source>
        <translation>무지개 블록(&amp;R):</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>시드(&amp;S):</translation>
    </message>
</context>
<context>
    <name>gridwright::GradeBox</name>
    <message>
        <source>Just changed</source>
        <translation>방금 바뀜</translation>
    </message>
    <message>
        <source>Eas&amp;ier</source>
        <translation>더 쉽게(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Harder</source>
        <translation>더 어렵게(&amp;H)</translation>
    </message>
    <message>
        <source>Grade %1 of 5 · %2</source>
        <translation>난이도 %1/5 · %2</translation>
    </message>
    <message>
        <source>No small change was found that makes it “%1”. The picture is unchanged.</source>
        <translation>“%1”(으)로 만드는 작은 변경을 찾지 못했습니다. 그림은 그대로입니다.</translation>
    </message>
    <message numerus="yes">
        <source>The %n outlined cell(s) changed.</source>
        <translation>
            <numerusform>테두리가 있는 %n칸이 바뀌었습니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::GridView</name>
    <message>
        <source>Row %1, column %2: %3.</source>
        <translation>%1행 %2열: %3.</translation>
    </message>
</context>
<context>
    <name>gridwright::GroupComparison</name>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Rainbows</source>
        <translation>무지개</translation>
    </message>
    <message>
        <source>Anchor row</source>
        <translation>기준 블록의 행</translation>
    </message>
    <message>
        <source>Anchor column</source>
        <translation>기준 블록의 열</translation>
    </message>
    <message>
        <source>The groups are compared from the top row down: at the first difference, the larger number wins. The anchor is the group’s first coloured block.</source>
        <translation>위에서부터 비교하여 처음으로 값이 다른 줄에서 큰 쪽이 이깁니다. 기준 블록은 그룹의 첫 번째 일반 블록입니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::GroupModel</name>
    <message>
        <source>The row and column of the group’s first coloured block</source>
        <translation>그룹에서 첫 번째 일반 블록의 행과 열</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>그룹</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Rainbows</source>
        <translation>무지개</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>기준 블록</translation>
    </message>
</context>
<context>
    <name>gridwright::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>키격자와 마우스</translation>
    </message>
    <message>
        <source>Nonogram rules</source>
        <translation>노노그램 규칙</translation>
    </message>
    <message>
        <source>Block game rules</source>
        <translation>블록 게임 규칙</translation>
    </message>
    <message>
        <source>On a grid</source>
        <translation>격자에서</translation>
    </message>
    <message>
        <source>Left button, or Space</source>
        <translation>왼쪽 버튼 또는 Space</translation>
    </message>
    <message>
        <source>Right button, or Backspace</source>
        <translation>오른쪽 버튼 또는 Backspace</translation>
    </message>
    <message>
        <source>Erase.</source>
        <translation>지웁니다.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>방향키</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by five cells.</source>
        <translation>커서를 옮깁니다. Ctrl과 함께 누르면 다섯 칸씩 옮깁니다.</translation>
    </message>
    <message>
        <source>Home, End, Page Up, Page Down</source>
        <translation>Home, End, Page Up, Page Down</translation>
    </message>
    <message>
        <source>Move the cursor to an edge.</source>
        <translation>커서를 가장자리로 옮깁니다.</translation>
    </message>
    <message>
        <source>Enter, arrows, Enter</source>
        <translation>Enter, 방향키, Enter</translation>
    </message>
    <message>
        <source>Drag by keyboard.</source>
        <translation>키격자로 드래그합니다.</translation>
    </message>
    <message>
        <source>Shift while dragging</source>
        <translation>드래그 중 Shift</translation>
    </message>
    <message>
        <source>Draw along one row or column, or draw a square or a circle.</source>
        <translation>한 행이나 열, 정사각형, 원으로 제한합니다.</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel the drag, or drop the selection.</source>
        <translation>드래그를 취소하거나 선택을 해제합니다.</translation>
    </message>
    <message>
        <source>Ctrl and wheel</source>
        <translation>Ctrl+휠</translation>
    </message>
    <message>
        <source>Zoom at the pointer.</source>
        <translation>포인터 위치에서 확대/축소합니다.</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>가운데 버튼</translation>
    </message>
    <message>
        <source>Pan.</source>
        <translation>화면을 이동합니다.</translation>
    </message>
    <message>
        <source>Wheel over the clues</source>
        <translation>단서 위에서 휠</translation>
    </message>
    <message>
        <source>Scroll clues that are too long to show.</source>
        <translation>너무 길어 다 보이지 않는 단서를 스크롤합니다.</translation>
    </message>
    <message>
        <source>0 to 9, [ and ]</source>
        <translation>0~9, [, ]</translation>
    </message>
    <message>
        <source>Choose an ink.</source>
        <translation>잉크를 고릅니다.</translation>
    </message>
    <message>
        <source>A nonogram hides a picture behind numbers. The clue of a row or column gives the lengths of its runs of filled cells, in order. Two runs of one ink have at least one empty cell between them; runs of different inks may touch.</source>
        <translation>노노그램은 숫자 뒤에 그림을 숨긴 퍼즐입니다. 행이나 열의 단서는 연속으로 칠한 칸의 묶음 길이를 순서대로 나타냅니다. 잉크가 같은 두 묶음 사이에는 빈칸이 적어도 하나 있고, 잉크가 다른 묶음은 맞닿을 수 있습니다.</translation>
    </message>
    <message>
        <source>A puzzle is sound when exactly one picture fits its clues. Gridwright checks that after every stroke.</source>
        <translation>단서에 맞는 그림이 정확히 하나여야 올바른 퍼즐입니다. Gridwright는 한 획을 그릴 때마다 이를 검사합니다.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>유일해</translation>
    </message>
    <message>
        <source>Proven to have exactly one solution.</source>
        <translation>해가 정확히 하나임이 증명되었습니다.</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>복수해</translation>
    </message>
    <message>
        <source>Two different solutions were found.</source>
        <translation>서로 다른 해를 두 개 찾았습니다.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해 없음</translation>
    </message>
    <message>
        <source>The clues contradict each other.</source>
        <translation>단서가 서로 모순됩니다.</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>미판정</translation>
    </message>
    <message>
        <source>Time ran out before anything was proven.</source>
        <translation>증명하기 전에 시간이 초과되었습니다.</translation>
    </message>
    <message>
        <source>What solving takes</source>
        <translation>풀이에 필요한 기법</translation>
    </message>
    <message>
        <source>Line logic</source>
        <translation>줄 논리</translation>
    </message>
    <message>
        <source>Looking at one row or column at a time. Most solvers expect this to be enough.</source>
        <translation>한 번에 한 행이나 한 열만 봅니다. 푸는 사람은 대부분 이것만으로 풀리기를 기대합니다.</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>가정 추론</translation>
    </message>
    <message>
        <source>Assuming one cell, and following line logic to see what that forces.</source>
        <translation>한 칸을 가정한 뒤 줄 논리를 따라가며 무엇이 확정되는지 봅니다.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>탐색</translation>
    </message>
    <message>
        <source>Anything deeper.</source>
        <translation>그보다 깊은 모든 추론입니다.</translation>
    </message>
    <message>
        <source>Remove it, and score the square of its size.</source>
        <translation>그 그룹을 제거하고 크기의 제곱만큼 점수를 얻습니다.</translation>
    </message>
    <message>
        <source>Let every block but the black ones fall as far as it can.</source>
        <translation>중력이 작용하여 검은색 블록을 제외한 모든 블록이 끝까지 떨어집니다.</translation>
    </message>
    <message>
        <source>Turn the board a quarter counter-clockwise.</source>
        <translation>격자가 반시계 방향으로 90° 회전합니다.</translation>
    </message>
    <message>
        <source>Let the blocks fall again.</source>
        <translation>다시 중력이 작용합니다.</translation>
    </message>
    <message>
        <source>This is the game of Baekjoon problem 21609. A square board holds coloured blocks (1 to M), rainbows (0) and black blocks (-1).</source>
        <translation>백준 21609번 “상어 중학교”의 게임입니다. 정사각형 격자에 일반 블록(1~M), 무지개 블록(0), 검은색 블록(-1)이 있습니다.</translation>
    </message>
    <message>
        <source>A group is two or more blocks joined through their sides: as many as can be reached, of one colour and any rainbows, with at least one coloured block. A rainbow belongs to every group that reaches it. The anchor is the group&apos;s first coloured block in reading order.</source>
        <translation>블록 그룹은 변으로 연결된 두 개 이상의 블록입니다. 한 가지 색의 일반 블록과 무지개 블록을 닿는 데까지 모두 포함하며, 일반 블록이 적어도 하나 있어야 합니다. 무지개 블록은 닿는 모든 그룹에 속합니다. 기준 블록은 그룹에서 행 번호, 열 번호 순으로 가장 앞선 일반 블록입니다.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>한 단계</translation>
    </message>
    <message>
        <source>The game ends when no group is left.</source>
        <translation>남은 블록 그룹이 없으면 게임이 끝납니다.</translation>
    </message>
    <message>
        <source>Choose the group with the most blocks. Ties go to the most rainbows, then to the anchor furthest down, then to the anchor furthest right.</source>
        <translation>크기가 가장 큰 블록 그룹을 찾습니다. 여러 개라면 무지개 블록이 가장 많은 것, 기준 블록이 가장 아래인 것, 기준 블록이 가장 오른쪽인 것 순으로 고릅니다.</translation>
    </message>
    <message>
        <source>About Gridwright</source>
        <translation>Gridwright 정보</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control.</source>
        <translation>다음 또는 이전 컨트롤로 이동합니다.</translation>
    </message>
    <message>
        <source>On a board</source>
        <translation>격자에서</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Space</translation>
    </message>
    <message>
        <source>Play or pause. When you play it yourself, remove the group.</source>
        <translation>재생하거나 일시 정지합니다. 직접 플레이할 때는 그룹을 제거합니다.</translation>
    </message>
    <message>
        <source>1 to 9, 0, B, X</source>
        <translation>1~9, 0, B, X</translation>
    </message>
    <message>
        <source>Paint with a colour, the rainbow, black or empty.</source>
        <translation>일반 블록, 무지개 블록, 검은색 블록, 빈칸으로 칠합니다.</translation>
    </message>
    <message>
        <source>Test-solve</source>
        <translation>풀어 보기</translation>
    </message>
    <message>
        <source>Fill. In colour, 1 to 9 choose the ink.</source>
        <translation>칠합니다. 컬러 퍼즐에서는 1~9로 잉크를 고릅니다.</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>X 표시</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Watch It Being Solved</source>
        <translation>풀이 과정 보기</translation>
    </message>
    <message>
        <source>Space, comma, full stop</source>
        <translation>Space, 쉼표, 마침표</translation>
    </message>
    <message>
        <source>While watching: play or pause, step back, step forward.</source>
        <translation>풀이 과정을 볼 때: 재생 또는 일시 정지, 한 단계 뒤로, 한 단계 앞으로.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>확정</translation>
    </message>
    <message>
        <source>Drop the Tentative Marks</source>
        <translation>임시 표시 버리기</translation>
    </message>
    <message>
        <source>On the clue sheet</source>
        <translation>단서 시트에서</translation>
    </message>
    <message>
        <source>Enter, arrows</source>
        <translation>Enter, 방향키</translation>
    </message>
    <message>
        <source>Go from line to line.</source>
        <translation>줄 사이를 이동합니다.</translation>
    </message>
    <message>
        <source>Insert a Line</source>
        <translation>줄 삽입</translation>
    </message>
    <message>
        <source>Delete the Line</source>
        <translation>줄 삭제</translation>
    </message>
    <message>
        <source>Go to the Corrections</source>
        <translation>수정안으로 이동</translation>
    </message>
    <message>
        <source>Paint. A click on a cell of the current ink clears it.</source>
        <translation>칠합니다. 현재 잉크로 칠한 칸을 클릭하면 지워집니다.</translation>
    </message>
    <message>
        <source>Enter, after drawing with the mouse</source>
        <translation>마우스로 그린 뒤 Enter</translation>
    </message>
    <message>
        <source>Accept the fix that is offered.</source>
        <translation>제안된 수정안을 적용합니다.</translation>
    </message>
    <message>
        <source>Shift while selecting</source>
        <translation>선택하면서 Shift</translation>
    </message>
    <message>
        <source>Add to the selection.</source>
        <translation>선택에 더합니다.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>A nonogram editor that proves puzzles sound, and a workbench for the block game.

Free software under the MIT licence. It uses Qt %1, OpenCV and the SAT solver CaDiCaL. The translations are model-made.</source>
        <translation>퍼즐의 해가 하나임을 증명하는 노노그램 편집기이자 블록 게임 작업대입니다.

MIT 라이선스의 자유 소프트웨어입니다. Qt %1, OpenCV, SAT 솔버 CaDiCaL을 사용합니다. 번역은 모델이 만들었습니다.</translation>
    </message>
    <message>
        <source>Mark Tentatively</source>
        <translation>임시 표시</translation>
    </message>
</context>
<context>
    <name>gridwright::ImageImporter</name>
    <message>
        <source>This puzzle was read from the image.</source>
        <translation>이 퍼즐은 이미지에서 읽었습니다.</translation>
    </message>
    <message>
        <source>Check the marked clues. Click a number in the image to retype it.</source>
        <translation>표시된 단서를 확인하세요. 이미지의 숫자를 클릭하면 다시 입력할 수 있습니다.</translation>
    </message>
    <message>
        <source>Where should the image go?</source>
        <translation>이미지를 어디에 놓을까요?</translation>
    </message>
    <message>
        <source>Under a &amp;New Picture</source>
        <translation>새 그림 아래(&amp;N)</translation>
    </message>
    <message>
        <source>Under &amp;This Picture</source>
        <translation>이 그림 아래(&amp;T)</translation>
    </message>
    <message>
        <source>Make a Picture of It Instead</source>
        <translation>대신 그림으로 만들기</translation>
    </message>
    <message>
        <source>Compare with the Image</source>
        <translation>이미지와 비교</translation>
    </message>
    <message>
        <source>Set the Corners…</source>
        <translation>모서리 지정…</translation>
    </message>
</context>
<context>
    <name>gridwright::ImportDialog</name>
    <message>
        <source>Import Image</source>
        <translation>이미지 가져오기</translation>
    </message>
    <message>
        <source>Reading the image…</source>
        <translation>이미지 읽는 중…</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Preview of the puzzle</source>
        <translation>퍼즐 미리 보기</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>가져오기(&amp;I)</translation>
    </message>
    <message>
        <source>Trace &amp;Over It</source>
        <translation>대고 그리기(&amp;O)</translation>
    </message>
    <message>
        <source>Starts an empty picture of this size, with the image shown faintly under the grid for tracing.</source>
        <translation>격자 아래에 이미지를 흐리게 깔고 이 크기의 빈 그림을 시작합니다.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>No repair was found in time. Try a smaller size, or no dithering.</source>
        <translation>시간 안에 수정안을 찾지 못했습니다. 크기를 줄이거나 디더링을 꺼 보세요.</translation>
    </message>
    <message>
        <source>Change the settings, or let Repair change a few cells.</source>
        <translation>설정을 바꾸거나 수정으로 몇 칸을 바꿔 보세요.</translation>
    </message>
    <message>
        <source>Nothing needed repair.</source>
        <translation>수정할 필요가 없었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Repair changed %n cell(s).</source>
        <translation>
            <numerusform>수정으로 %n칸을 바꿨습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ad&amp;just</source>
        <translation>조정(&amp;J)</translation>
    </message>
    <message>
        <source>Crop, size, inks and background</source>
        <translation>자르기, 크기, 잉크, 배경</translation>
    </message>
    <message>
        <source>Read It as a Pu&amp;zzle…</source>
        <translation>퍼즐로 읽기(&amp;Z)…</translation>
    </message>
    <message>
        <source>For a photo or a screenshot of a nonogram</source>
        <translation>노노그램의 사진이나 스크린샷일 때</translation>
    </message>
    <message>
        <source>Your image</source>
        <translation>내 이미지</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>틀</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>남기기</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Undo Stroke</source>
        <translation>획 취소</translation>
    </message>
    <message>
        <source>Whole Image</source>
        <translation>이미지 전체</translation>
    </message>
    <message>
        <source>Pixel art, %1 × %2</source>
        <translation>픽셀 아트, %1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 픽셀</translation>
    </message>
</context>
<context>
    <name>gridwright::ImportForm</name>
    <message>
        <source>&amp;Keep proportions</source>
        <translation>비율 유지(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>자동(&amp;A)</translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <translation>반전(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Dither</source>
        <translation>디더링(&amp;D)</translation>
    </message>
    <message>
        <source>The number of inks, not counting the background.</source>
        <translation>배경을 뺀 잉크의 수입니다.</translation>
    </message>
    <message>
        <source>Drag to the right to fill more cells.</source>
        <translation>오른쪽으로 갈수록 더 많은 칸을 칠합니다.</translation>
    </message>
    <message>
        <source>Shows shades as patterns of cells. Such puzzles are often ambiguous.</source>
        <translation>명암을 칸의 무늬로 나타냅니다. 이런 퍼즐은 복수해가 되기 쉽습니다.</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>크기(&amp;S):</translation>
    </message>
    <message>
        <source>I&amp;nks:</source>
        <translation>잉크 수(&amp;N):</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>임계값(&amp;T):</translation>
    </message>
    <message>
        <source>&amp;Repair as it imports</source>
        <translation>가져오면서 수정(&amp;R)</translation>
    </message>
    <message>
        <source>Changes a few cells, so that line logic alone solves the puzzle.</source>
        <translation>줄 논리만으로 풀리도록 몇 칸을 바꿉니다.</translation>
    </message>
    <message>
        <source>St&amp;yle:</source>
        <translation>스타일(&amp;Y):</translation>
    </message>
    <message>
        <source>C&amp;ut out the subject</source>
        <translation>대상 오려 내기(&amp;U)</translation>
    </message>
    <message>
        <source>For a busy background. Frame the subject, and correct the result with Keep and Remove.</source>
        <translation>복잡한 배경용입니다. 대상을 틀로 감싸고 남기기와 지우기로 결과를 고치세요.</translation>
    </message>
    <message>
        <source>&amp;Brightness:</source>
        <translation>밝기(&amp;B):</translation>
    </message>
    <message>
        <source>&amp;Contrast:</source>
        <translation>대비(&amp;C):</translation>
    </message>
</context>
<context>
    <name>gridwright::InkPins</name>
    <message>
        <source>Pin this ink so that it stays when the settings change, or choose another colour</source>
        <translation>설정을 바꿔도 유지되도록 이 잉크를 고정하거나 다른 색을 고릅니다</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>고정 해제(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>고정(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Choose Another Colour…</source>
        <translation>다른 색 고르기(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>gridwright::JudgeResultView</name>
    <message>
        <source>Input</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Your program’s answer</source>
        <translation>내 프로그램의 답</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>표준 오류</translation>
    </message>
    <message>
        <source>Input and answers</source>
        <translation>입력과 답</translation>
    </message>
    <message>
        <source>The right score is %1, and the program printed “%2”.</source>
        <translation>정답은 %1점이고, 프로그램의 출력은 “%2”입니다.</translation>
    </message>
    <message>
        <source>The compiler’s message</source>
        <translation>컴파일러 메시지</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Printed boards</source>
        <translation>출력한 격자</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>두 게임</translation>
    </message>
    <message>
        <source>Known mistake</source>
        <translation>알려진 실수</translation>
    </message>
    <message>
        <source>Look for the cause in the shaded lines, %1 to %2.</source>
        <translation>색칠된 %1~%2번째 줄에서 원인을 찾아보세요.</translation>
    </message>
    <message>
        <source>Correct answer</source>
        <translation>정답</translation>
    </message>
</context>
<context>
    <name>gridwright::LineRuler</name>
    <message>
        <source>Row numbers</source>
        <translation>행 번호</translation>
    </message>
    <message>
        <source>Column numbers</source>
        <translation>열 번호</translation>
    </message>
</context>
<context>
    <name>gridwright::LiveFixes</name>
    <message>
        <source>Fix</source>
        <translation>수정</translation>
    </message>
    <message>
        <source>Give Cells</source>
        <translation>칸 공개</translation>
    </message>
</context>
<context>
    <name>gridwright::LockModel</name>
    <message>
        <source>Locked</source>
        <translation>잠김</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>공개 칸</translation>
    </message>
</context>
<context>
    <name>gridwright::MainWindow</name>
    <message>
        <source>Games</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>&amp;Nonogram</source>
        <translation>노노그램(&amp;N)</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Block Game</source>
        <translation>블록 게임(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>The language changes when Gridwright starts again.</source>
        <translation>Gridwright를 다시 시작하면 언어가 바뀝니다.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>공통</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>the settings file is damaged; what could not be read is back at its default</source>
        <translation>설정 파일이 손상되어 읽지 못한 항목은 기본값으로 돌아갔습니다</translation>
    </message>
    <message>
        <source>Puzzles, images, boards and programs (%1)</source>
        <translation>퍼즐, 이미지, 격자, 프로그램 (%1)</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>지금 다시 시작</translation>
    </message>
</context>
<context>
    <name>gridwright::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>설명서 검색</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>차례</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>다음 찾기(&amp;N)</translation>
    </message>
    <message>
        <source>Enter goes to the next match.</source>
        <translation>Enter를 누르면 다음 결과로 갑니다.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the folder of the translated manual</comment>
        <translation>ko</translation>
    </message>
</context>
<context>
    <name>gridwright::MarkBar</name>
    <message>
        <source>Marks</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>칠하기</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>Fill with %1</source>
        <translation>%1(으)로 칠하기</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <translation>X 표시</translation>
    </message>
</context>
<context>
    <name>gridwright::MarksModel</name>
    <message>
        <source>unmarked</source>
        <translation>표시 없음</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>X 표시됨</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>칠해짐</translation>
    </message>
</context>
<context>
    <name>gridwright::MetadataPanel</name>
    <message>
        <source>Description</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Description. Solvers see it only when they have won.</source>
        <translation>설명. 퍼즐을 다 푼 사람에게만 보입니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>작가</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>저작권</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>As computed</source>
        <translation>계산된 대로</translation>
    </message>
    <message>
        <source>Your own label, printed instead of the computed difficulty</source>
        <translation>계산된 난이도 대신 인쇄할 문구</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>저작 정보</translation>
    </message>
    <message>
        <source>Author, copyright, licence and description</source>
        <translation>작가, 저작권, 라이선스, 설명</translation>
    </message>
</context>
<context>
    <name>gridwright::NonogramDocument</name>
    <message>
        <source>Gridwright cannot save in this format. For PDF, SVG and PNG, use Publish.</source>
        <translation>Gridwright는 이 형식으로 저장할 수 없습니다. PDF, SVG, PNG는 ‘출판’을 사용하세요.</translation>
    </message>
</context>
<context>
    <name>gridwright::NonogramTab</name>
    <message>
        <source>Ctrl+Shift+N</source>
        <translation>Ctrl+Shift+N</translation>
    </message>
    <message>
        <source>Open to So&amp;lve…</source>
        <translation>열어서 풀기(&amp;L)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open to Solve</source>
        <translation>열어서 풀기</translation>
    </message>
    <message>
        <source>&amp;Import Image…</source>
        <translation>이미지 가져오기(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
    <message>
        <source>Import Image</source>
        <translation>이미지 가져오기</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Save This Pu&amp;zzle Alone…</source>
        <translation>이 퍼즐만 따로 저장(&amp;Z)…</translation>
    </message>
    <message>
        <source>New from &amp;Clues</source>
        <translation>단서로 새로 만들기(&amp;C)</translation>
    </message>
    <message>
        <source>N&amp;ew Collection</source>
        <translation>새 모음집(&amp;E)</translation>
    </message>
    <message>
        <source>From the &amp;Open Puzzles</source>
        <translation>열려 있는 퍼즐로(&amp;O)</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>파일에서(&amp;F)…</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>퍼즐 추가</translation>
    </message>
    <message>
        <source>From a Fol&amp;der…</source>
        <translation>폴더에서(&amp;D)…</translation>
    </message>
    <message>
        <source>Add a Folder of Puzzles</source>
        <translation>퍼즐 폴더 추가</translation>
    </message>
    <message>
        <source>&amp;Empty</source>
        <translation>빈 모음집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>인쇄(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Publish or Print</source>
        <translation>출판 또는 인쇄(&amp;P)</translation>
    </message>
</context>
<context>
    <name>gridwright::OptionBar</name>
    <message>
        <source>Options of the tool</source>
        <translation>도구 옵션</translation>
    </message>
</context>
<context>
    <name>gridwright::PagePreview</name>
    <message>
        <source>Previous Page</source>
        <translation>이전 페이지</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>다음 페이지</translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation>페이지 미리 보기</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1/%2페이지</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>%1~%2/%3페이지</translation>
    </message>
    <message numerus="yes">
        <source>Cover for %n page(s): %1 × %2 in</source>
        <translation>
            <numerusform>%n페이지 책의 표지: %1 × %2 in</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::PaletteFiles</name>
    <message>
        <source>&amp;Load Palette…</source>
        <translation>팔레트 불러오기(&amp;L)…</translation>
    </message>
    <message>
        <source>Load Palette</source>
        <translation>팔레트 불러오기</translation>
    </message>
    <message>
        <source>Palettes (*.gpl *.hex *.txt)</source>
        <translation>팔레트 (*.gpl *.hex *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>&amp;Save Palette…</source>
        <translation>팔레트 저장(&amp;S)…</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>팔레트 저장</translation>
    </message>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>GIMP 팔레트 (*.gpl)</translation>
    </message>
    <message>
        <source>Hex list (*.hex *.txt)</source>
        <translation>16진수 목록 (*.hex *.txt)</translation>
    </message>
    <message>
        <source>palette</source>
        <translation>팔레트</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle has at most %1 inks, so %n colour(s) of the file could not be added.</source>
        <translation>
            <numerusform>퍼즐의 잉크는 최대 %1개여서 파일의 색 %n개는 넣지 못했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle has all of these colours already.</source>
        <translation>이 색들은 모두 이미 퍼즐에 있습니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::PalettePanel</name>
    <message>
        <source>&amp;Inks</source>
        <translation>잉크(&amp;I)</translation>
    </message>
    <message>
        <source>Inks</source>
        <translation>잉크</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>&amp;Add Ink…</source>
        <translation>잉크 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Change Colour…</source>
        <translation>색상 변경(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Remove Ink and Its Cells</source>
        <translation>잉크와 칠한 칸 제거(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Background Colour…</source>
        <translation>배경색(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Merge Into</source>
        <translation>다른 잉크에 병합(&amp;M)</translation>
    </message>
    <message>
        <source>Hard to tell apart: %1.</source>
        <translation>구별하기 어려움: %1.</translation>
    </message>
    <message>
        <source>Alike with red-green colour blindness: %1.</source>
        <translation>적록 색각 이상에서 비슷함: %1.</translation>
    </message>
    <message>
        <source>Alike in greyscale: %1.</source>
        <translation>회색조에서 비슷함: %1.</translation>
    </message>
    <message>
        <source>background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 및 %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more pair(s)</source>
        <translation>
            <numerusform>그 외 %n쌍</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Ink</source>
        <translation>잉크 추가</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>색상 변경</translation>
    </message>
    <message>
        <source>Remove Ink</source>
        <translation>잉크 제거</translation>
    </message>
    <message>
        <source>Merge Inks</source>
        <translation>잉크 병합</translation>
    </message>
    <message>
        <source>Colours that look alike</source>
        <translation>비슷해 보이는 색</translation>
    </message>
    <message>
        <source>Name, change, merge or remove the ink</source>
        <translation>잉크 이름 지정, 변경, 병합, 제거</translation>
    </message>
    <message>
        <source>Double-click to change its colour.</source>
        <translation>두 번 클릭하면 색을 바꿉니다.</translation>
    </message>
    <message>
        <source>&amp;Name Ink…</source>
        <translation>잉크 이름 지정(&amp;N)…</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) look alike</source>
        <translation>
            <numerusform>비슷한 색 %n쌍</numerusform>
        </translation>
    </message>
    <message>
        <source>Name Ink</source>
        <translation>잉크 이름 지정</translation>
    </message>
    <message>
        <source>&amp;Name of this ink (%1):</source>
        <translation>이 잉크(%1)의 이름(&amp;N):</translation>
    </message>
    <message>
        <source>Inks alike in greyscale</source>
        <translation>흑백에서 비슷한 잉크</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>%1과(와) %2이(가) 비슷함</translation>
    </message>
</context>
<context>
    <name>gridwright::PhaseStrip</name>
    <message>
        <source>Search</source>
        <comment>phase</comment>
        <translation>탐색</translation>
    </message>
</context>
<context>
    <name>gridwright::PictureMenu</name>
    <message>
        <source>Pi&amp;cture</source>
        <translation>그림(&amp;C)</translation>
    </message>
    <message>
        <source>Flip &amp;Left and Right</source>
        <translation>좌우 뒤집기(&amp;L)</translation>
    </message>
    <message>
        <source>Flip &amp;Top and Bottom</source>
        <translation>상하 뒤집기(&amp;T)</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>시계 방향으로 회전(&amp;C)</translation>
    </message>
    <message>
        <source>Rotate C&amp;ounter-Clockwise</source>
        <translation>반시계 방향으로 회전(&amp;O)</translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <translation>반전(&amp;V)</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>반전</translation>
    </message>
    <message>
        <source>Shift Left</source>
        <translation>왼쪽으로 밀기</translation>
    </message>
    <message>
        <source>Shift Right</source>
        <translation>오른쪽으로 밀기</translation>
    </message>
    <message>
        <source>Shift Up</source>
        <translation>위로 밀기</translation>
    </message>
    <message>
        <source>Shift Down</source>
        <translation>아래로 밀기</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>격자 크기 변경(&amp;R)…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>격자 크기 변경</translation>
    </message>
    <message>
        <source>Trim &amp;Empty Margins</source>
        <translation>빈 여백 잘라 내기(&amp;E)</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>여백 잘라 내기</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>그림 배율 조정(&amp;S)…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>그림 배율 조정</translation>
    </message>
</context>
<context>
    <name>gridwright::PictureModel</name>
    <message>
        <source>empty</source>
        <translation>빈칸</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>칠해짐</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayControls</name>
    <message>
        <source>Take Back</source>
        <translation>무르기</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Watch the &amp;Best Game</source>
        <translation>최고의 게임 보기(&amp;B)</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Quiz: Hide the Autoplay’s Choice</source>
        <translation>퀴즈: 오토 플레이의 선택 숨기기(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayPage</name>
    <message>
        <source>Puzzle to solve</source>
        <translation>풀 퍼즐</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>힌트(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Watch It Being Solved</source>
        <translation>풀이 과정 보기(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>처음부터 다시(&amp;S)</translation>
    </message>
    <message>
        <source>Show &amp;Mistakes at Once</source>
        <translation>실수 바로 표시(&amp;M)</translation>
    </message>
    <message>
        <source>Show mistakes at once</source>
        <translation>실수 바로 표시</translation>
    </message>
    <message>
        <source>&amp;Cross Out Finished Lines</source>
        <translation>완성한 줄에 X 표시(&amp;C)</translation>
    </message>
    <message>
        <source>Cross out finished lines</source>
        <translation>완성한 줄에 X 표시</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>이유 보기</translation>
    </message>
    <message>
        <source>Show the Cells</source>
        <translation>칸 보기</translation>
    </message>
    <message>
        <source>Do It for Me</source>
        <translation>대신 해 주기</translation>
    </message>
    <message>
        <source>Solved in %1, without a hint.</source>
        <translation>힌트 없이 %1 만에 풀었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %1, with %n hint(s).</source>
        <translation>
            <numerusform>힌트 %n개를 써서 %1 만에 풀었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>다시 풀기</translation>
    </message>
    <message>
        <source>Your progress could not be saved. %1</source>
        <translation>진행 상황을 저장하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>Your earlier progress could not be read, and new progress is not saved until you replace it. %1</source>
        <translation>이전 진행 상황을 읽지 못했습니다. 이를 덮어쓰기 전에는 새 진행 상황이 저장되지 않습니다. %1</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>덮어쓰기</translation>
    </message>
    <message>
        <source>&amp;Keep the Tentative Marks</source>
        <translation>임시 표시 확정(&amp;K)</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>확정</translation>
    </message>
    <message>
        <source>Dr&amp;op the Tentative Marks</source>
        <translation>임시 표시 버리기(&amp;O)</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지됨</translation>
    </message>
    <message>
        <source>Mark Tentativel&amp;y</source>
        <translation>임시로 표시하기(&amp;Y)</translation>
    </message>
    <message>
        <source>Mark Tentatively</source>
        <translation>임시 표시</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayPanel</name>
    <message>
        <source>Drag to fill cells, and drag with the right button to cross them out. On the keyboard, use the arrows with Space and Backspace.

A hint tells where to look, then why, and only then which cells.</source>
        <translation>드래그하여 칸을 칠하고, 오른쪽 버튼으로 드래그하여 X 표시를 합니다. 키격자로는 방향키와 Space, Backspace를 사용하세요.

힌트는 볼 곳, 이유, 해당 칸을 차례로 알려 줍니다.</translation>
    </message>
    <message>
        <source>Working out the steps…</source>
        <translation>풀이 단계 계산 중…</translation>
    </message>
    <message>
        <source>Your own marks come back when you stop watching.</source>
        <translation>보기를 끝내면 내 표시가 돌아옵니다.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>%1/%2단계: %3</translation>
    </message>
    <message>
        <source>This puzzle has no cells to fill.</source>
        <translation>이 퍼즐에는 칠할 칸이 없습니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::PlaySession</name>
    <message>
        <source>Load the Saved Progress</source>
        <translation>저장된 진행 상황 불러오기</translation>
    </message>
    <message>
        <source>Drop the Tentative Marks</source>
        <translation>임시 표시 버리기</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>처음부터 다시</translation>
    </message>
</context>
<context>
    <name>gridwright::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>gridwright::PrintoutPage</name>
    <message>
        <source>The boards that your program printed</source>
        <translation>내 프로그램이 출력한 격자</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Paste the boards here</source>
        <translation>여기에 격자를 붙여넣으세요</translation>
    </message>
    <message>
        <source>&amp;Value for empty:</source>
        <translation>빈칸 값(&amp;V):</translation>
    </message>
    <message>
        <source>Make your program print its board after every phase, or after every step, and paste all of it on the left. Other lines between the boards are skipped.</source>
        <translation>프로그램이 동작마다 또는 단계마다 격자를 출력하게 한 뒤, 출력 전체를 왼쪽에 붙여넣으세요. 격자 사이의 다른 줄은 건너뜁니다.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>붙여넣은 텍스트</translation>
    </message>
</context>
<context>
    <name>gridwright::ProgramDocument</name>
    <message>
        <source>Typing</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Source code (*.%1)</source>
        <translation>소스 코드 (*.%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>소스 코드</translation>
    </message>
    <message>
        <source>the text that is not valid UTF-8 (it is saved as “�”)</source>
        <translation>올바른 UTF-8이 아닌 텍스트(“�”로 저장됨)</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n줄</numerusform>
        </translation>
    </message>
    <message>
        <source>My program</source>
        <translation>내 프로그램</translation>
    </message>
</context>
<context>
    <name>gridwright::ProgramEditor</name>
    <message>
        <source>&amp;Run the Test</source>
        <translation>테스트 실행(&amp;R)</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Open the &amp;Input</source>
        <translation>입력 열기(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>게임(&amp;G)</translation>
    </message>
    <message>
        <source>“Run the Test” tries your solution on many inputs, and shows where it goes wrong. It runs on this computer with your permissions, so test only code that you trust.</source>
        <translation>테스트를 실행하면 풀이를 여러 입력으로 돌려 보고 틀리는 곳을 보여 줍니다. 이 컴퓨터에서 내 권한으로 실행되니 믿을 수 있는 코드만 테스트하세요.</translation>
    </message>
    <message>
        <source>C, C++, Java, Python or JavaScript. For another language, use “gridwright judge -- PROGRAM”.</source>
        <translation>C, C++, Java, Python, JavaScript. 다른 언어는 “gridwright judge -- PROGRAM”을 쓰세요.</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>반례</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>테스트가 취소되었습니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>The problem’s limit</source>
        <translation>문제의 제한</translation>
    </message>
    <message>
        <source>Problem:</source>
        <translation>문제:</translation>
    </message>
    <message>
        <source>Inputs:</source>
        <translation>입력 수:</translation>
    </message>
    <message>
        <source>CPU seconds per run:</source>
        <translation>실행당 CPU 시간(초):</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Getting the program ready…</source>
        <translation>프로그램 준비 중…</translation>
    </message>
    <message>
        <source>Nothing was tested: %1</source>
        <translation>테스트하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>Find the bug in your solution</source>
        <translation>내 풀이의 버그 찾기</translation>
    </message>
    <message>
        <source>The code has changed since this result. Run the test again.</source>
        <translation>이 결과 이후 코드가 바뀌었습니다. 테스트를 다시 실행하세요.</translation>
    </message>
    <message>
        <source>The code has changed both here and in its file. Which should be tested?</source>
        <translation>코드가 여기와 파일 양쪽에서 바뀌었습니다. 어느 쪽을 테스트할까요?</translation>
    </message>
    <message>
        <source>Taking the file replaces your edits here. Undo brings them back.</source>
        <translation>파일을 고르면 여기서 편집한 내용이 바뀝니다. 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>The Code &amp;Here</source>
        <translation>여기 코드(&amp;H)</translation>
    </message>
    <message>
        <source>The &amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
</context>
<context>
    <name>gridwright::ProgressRow</name>
    <message>
        <source>Progress</source>
        <translation>진행률</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
</context>
<context>
    <name>gridwright::Pseudocode</name>
    <message>
        <source>Pseudocode</source>
        <translation>의사 코드</translation>
    </message>
    <message>
        <source>repeat:</source>
        <translation>반복:</translation>
    </message>
    <message>
        <source>for each unvisited colour block:</source>
        <translation>방문하지 않은 일반 블록마다:</translation>
    </message>
    <message>
        <source>flood its group</source>
        <translation>그룹을 탐색한다</translation>
    </message>
    <message>
        <source>unvisit the rainbows</source>
        <translation>무지개 블록의 방문 표시를 지운다</translation>
    </message>
    <message>
        <source>choose the best group</source>
        <translation>가장 좋은 그룹을 고른다</translation>
    </message>
    <message>
        <source>if there is none: stop</source>
        <translation>없으면 멈춘다</translation>
    </message>
    <message>
        <source>remove it; score += size²</source>
        <translation>제거한다; 점수 += 크기²</translation>
    </message>
    <message>
        <source>let the blocks fall</source>
        <translation>블록을 떨어뜨린다</translation>
    </message>
    <message>
        <source>turn counter-clockwise</source>
        <translation>반시계 방향으로 돌린다</translation>
    </message>
</context>
<context>
    <name>gridwright::PublishPage</name>
    <message>
        <source>Pu&amp;blish</source>
        <translation>출판(&amp;B)</translation>
    </message>
    <message>
        <source>Only the selected puzzle</source>
        <translation>선택한 퍼즐만</translation>
    </message>
    <message>
        <source>Redraw Smaller</source>
        <translation>더 작게 다시 그리기</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>인쇄…</translation>
    </message>
    <message>
        <source>To check before publishing</source>
        <translation>출판 전에 확인할 것</translation>
    </message>
    <message>
        <source>Redraws the puzzles that are too large, so that each fits one page.</source>
        <translation>너무 큰 퍼즐을 한 페이지에 들어가도록 다시 그립니다.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>페이지 배치 중…</translation>
    </message>
    <message>
        <source>puzzle</source>
        <comment>a file&apos;s name</comment>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Change the Print Settings</source>
        <translation>인쇄 설정 변경</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
    <message>
        <source>Choose the Cover Image</source>
        <translation>표지 이미지 선택</translation>
    </message>
    <message>
        <source>Expor&amp;t</source>
        <translation>내보내기(&amp;T)</translation>
    </message>
</context>
<context>
    <name>gridwright::Publisher</name>
    <message>
        <source>Print Anyway</source>
        <translation>그래도 인쇄</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>그래도 내보내기</translation>
    </message>
    <message>
        <source>%1-cover</source>
        <comment>a file&apos;s name</comment>
        <translation>%1-표지</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Check these problems before you publish:</source>
        <translation>출판하기 전에 다음 문제를 확인하세요:</translation>
    </message>
    <message>
        <source>The pages were handed to the print system. If none come out, look at its queue.</source>
        <translation>페이지를 인쇄 시스템에 넘겼습니다. 아무것도 나오지 않으면 인쇄 대기열을 확인하세요.</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>프린터</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 파일을 내보냈습니다.</translation>
    </message>
    <message>
        <source>Exported %1. The cover is a separate file: choose Export &gt; Cover as PDF.</source>
        <translation>%1 파일을 내보냈습니다. 표지는 별도 파일입니다. 내보내기 &gt; 표지 PDF를 선택하세요.</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleClipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>모두 선택(&amp;A)</translation>
    </message>
    <message>
        <source>Copy C&amp;lues</source>
        <translation>단서 복사(&amp;L)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy as Lin&amp;k</source>
        <translation>링크로 복사(&amp;K)</translation>
    </message>
    <message>
        <source>a link holds one ink only</source>
        <translation>링크에는 잉크를 하나만 담을 수 있습니다</translation>
    </message>
    <message>
        <source>Nothing was copied: %1</source>
        <translation>복사하지 못했습니다: %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>The copy lacks the given cells, which this format cannot hold.</source>
        <translation>이 형식은 공개 칸을 담을 수 없어 복사본에는 빠져 있습니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleDocument</name>
    <message>
        <source>Typing</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Remove the Image</source>
        <translation>이미지 제거</translation>
    </message>
    <message>
        <source>Add an Image to Trace</source>
        <translation>밑그림 추가</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>행과 열 맞바꾸기</translation>
    </message>
    <message>
        <source>the warning that this picture may be only one of several solutions</source>
        <translation>이 그림이 여러 해 중 하나일 수 있다는 경고</translation>
    </message>
    <message>
        <source>which solution is yours, since the clues may have others</source>
        <translation>어느 해가 내 그림인지(단서에 다른 해가 있을 수 있음)</translation>
    </message>
    <message>
        <source>the picture of “%1” from before its clues changed size</source>
        <translation>단서의 크기가 바뀌기 전 “%1”의 그림</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleEditor</name>
    <message>
        <source>Unloc&amp;k All Cells</source>
        <translation>모든 칸 잠금 해제(&amp;K)</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Lock cells so that fixes leave them alone</source>
        <translation>수정안이 바꾸지 않도록 칸 잠그기</translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation>칸 잠그기</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1행 %2열</translation>
    </message>
    <message>
        <source>drag of %1</source>
        <translation>드래그 %1</translation>
    </message>
    <message>
        <source>gap of %1 across, %2 down</source>
        <translation>틈 가로 %1칸, 세로 %2칸</translation>
    </message>
    <message>
        <source>run of %1 across, %2 down</source>
        <translation>묶음 가로 %1칸, 세로 %2칸</translation>
    </message>
    <message>
        <source>%1% filled</source>
        <translation>%1% 칠함</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>%1 선택됨</translation>
    </message>
    <message>
        <source>Image to T&amp;race</source>
        <translation>밑그림 이미지(&amp;R)</translation>
    </message>
    <message numerus="yes">
        <source>%n filled cell(s) cut off at the edge</source>
        <translation>
            <numerusform>칠한 칸 %n개가 가장자리에서 잘림</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;move the Image to Trace</source>
        <translation>밑그림 제거(&amp;M)</translation>
    </message>
    <message>
        <source>Remo&amp;ve All Given Cells</source>
        <translation>공개 칸 모두 지우기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Edit the Clues</source>
        <translation>단서 편집(&amp;E)</translation>
    </message>
    <message>
        <source>Mark given cells, which solvers see from the start</source>
        <translation>푸는 사람에게 처음부터 보이는 공개 칸 지정</translation>
    </message>
    <message>
        <source>Give Cells</source>
        <translation>칸 공개</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzlePage</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>퍼즐(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>그리기(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Test-solve</source>
        <translation>풀어 보기(&amp;T)</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>In&amp;k Letters</source>
        <translation>잉크 문자 표시(&amp;K)</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Clues of This Cell</source>
        <translation>이 칸의 단서(&amp;C)</translation>
    </message>
    <message>
        <source>Your progress is saved as you go.</source>
        <translation>진행 상황은 자동으로 저장됩니다.</translation>
    </message>
    <message>
        <source>These clues have several solutions. The picture shown is only one of them.</source>
        <translation>이 단서에는 해가 여러 개 있습니다. 표시된 그림은 그중 하나입니다.</translation>
    </message>
    <message>
        <source>The picture shown fits these clues, but it may not be the only one.</source>
        <translation>표시된 그림은 이 단서에 맞지만 유일해가 아닐 수 있습니다.</translation>
    </message>
    <message>
        <source>Use the File&apos;s Picture</source>
        <translation>파일의 그림 사용</translation>
    </message>
    <message>
        <source>The file&apos;s own picture disagrees with these clues.</source>
        <translation>파일에 든 그림이 이 단서와 맞지 않습니다.</translation>
    </message>
    <message>
        <source>S&amp;wap Rows and Columns</source>
        <translation>행과 열 맞바꾸기(&amp;W)</translation>
    </message>
    <message>
        <source>The verdict now applies to the picture shown.</source>
        <translation>이제 판정은 지금 보이는 퍼즐에 대한 것입니다.</translation>
    </message>
    <message>
        <source>Take the Marks from the Image</source>
        <translation>이미지에서 표시 가져오기</translation>
    </message>
    <message>
        <source>These are your marks from last time.</source>
        <translation>지난번에 표시한 내용입니다.</translation>
    </message>
    <message>
        <source>Your marks do not change the puzzle.</source>
        <translation>표시해도 퍼즐은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Keep the Marks</source>
        <translation>표시 유지</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleSheet</name>
    <message>
        <source>Edit the Clues</source>
        <translation>단서 편집</translation>
    </message>
    <message>
        <source>Change a Colour</source>
        <translation>색상 변경</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>이름 바꾸기</translation>
    </message>
    <message>
        <source>what is not a clue in %1: “%2”</source>
        <translation>%1에서 단서가 아닌 부분: “%2”</translation>
    </message>
</context>
<context>
    <name>gridwright::RecentFilesMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>목록 지우기(&amp;C)</translation>
    </message>
</context>
<context>
    <name>gridwright::RecipeDialog</name>
    <message>
        <source>In &amp;multiples of five</source>
        <translation>5의 배수로(&amp;M)</translation>
    </message>
    <message>
        <source>Puzzles from Images</source>
        <translation>이미지로 퍼즐 만들기</translation>
    </message>
    <message>
        <source>Best style for each image</source>
        <translation>이미지마다 가장 알맞은 스타일</translation>
    </message>
    <message>
        <source>By each image&apos;s detail</source>
        <translation>각 이미지의 복잡도에 따라</translation>
    </message>
    <message>
        <source>The same for all</source>
        <translation>모두 같게</translation>
    </message>
    <message>
        <source>To fit a book of %1</source>
        <translation>%1 책에 맞게</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>이미지 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>스타일(&amp;S):</translation>
    </message>
    <message>
        <source>&amp;Inks:</source>
        <translation>잉크(&amp;I):</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>크기(&amp;Z):</translation>
    </message>
    <message>
        <source>Longer side, at &amp;least:</source>
        <translation>긴 변 최소(&amp;L):</translation>
    </message>
    <message>
        <source>Longer side, at mos&amp;t:</source>
        <translation>긴 변 최대(&amp;T):</translation>
    </message>
</context>
<context>
    <name>gridwright::ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>격자 크기 변경</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>위(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>왼쪽(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>오른쪽(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>아래(&amp;B)</translation>
    </message>
    <message>
        <source>Lines to add on each side. A negative number removes lines.</source>
        <translation>각 방향에 추가할 줄 수입니다. 음수면 줄을 제거합니다.</translation>
    </message>
    <message>
        <source>Each side must be 1 to %1 cells long.</source>
        <translation>각 변은 1~%1칸이어야 합니다.</translation>
    </message>
    <message numerus="yes">
        <source>This crops %n filled cell(s).</source>
        <translation>
            <numerusform>칠한 칸 %n개가 잘립니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>자르기</translation>
    </message>
</context>
<context>
    <name>gridwright::ReviewBox</name>
    <message>
        <source>Faults and corrections</source>
        <translation>오류와 수정안</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Looking for the typo…</source>
        <translation>오타를 찾는 중…</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to correct</source>
        <translation>
            <numerusform>고칠 줄 %n개</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or paste the clues</source>
        <translation>단서를 입력하거나 붙여넣으세요</translation>
    </message>
    <message>
        <source>The grid grows as you go. In colour, put a letter after each number: “3r 1b”.</source>
        <translation>입력하는 대로 격자가 커집니다. 컬러 퍼즐은 각 숫자 뒤에 문자를 붙이세요: “3r 1b”.</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>아직 끝나지 않았습니다</translation>
    </message>
    <message>
        <source>The rows and the columns must come to the same total.</source>
        <translation>행과 열의 합계가 같아야 합니다.</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>해가 하나입니다</translation>
    </message>
    <message>
        <source>The puzzle is ready to play.</source>
        <translation>퍼즐을 풀 준비가 되었습니다.</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>해가 둘 이상입니다</translation>
    </message>
    <message>
        <source>If the puzzle has given cells, click them in the grid.</source>
        <translation>퍼즐에 공개 칸이 있다면 격자에서 클릭하세요.</translation>
    </message>
    <message>
        <source>The totals agree</source>
        <translation>합계가 맞습니다</translation>
    </message>
    <message>
        <source>It is not known whether the clues have exactly one solution.</source>
        <translation>단서의 해가 정확히 하나인지는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Compare the marked lines with the original, and click the right correction.</source>
        <translation>표시된 줄을 원본과 비교하고 맞는 수정안을 클릭하세요.</translation>
    </message>
    <message>
        <source>No change to a single clue was found that gives a solution.</source>
        <translation>단서 하나만 고쳐 해가 생기는 수정안은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해 없음</translation>
    </message>
    <message>
        <source>Correct the Typo</source>
        <translation>오타 고치기</translation>
    </message>
    <message>
        <source>Time ran out before every possible typo was tried.</source>
        <translation>가능한 오타를 모두 확인하기 전에 시간이 다 되었습니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::Saver</name>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>“%1” is open.</source>
        <translation>“%1”이(가) 열려 있습니다.</translation>
    </message>
    <message>
        <source>Choose another name, or close it before you save over it.</source>
        <translation>다른 이름을 고르거나, 덮어쓰기 전에 그 문서를 닫으세요.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened.</source>
        <translation>“%1” 파일이 연 뒤에 디스크에서 변경되었습니다.</translation>
    </message>
    <message>
        <source>Overwriting it loses the changes that were made outside this window.</source>
        <translation>덮어쓰면 다른 곳에서 변경한 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>Save &amp;Anyway</source>
        <translation>그래도 저장(&amp;A)</translation>
    </message>
    <message>
        <source>Save as .&amp;%1…</source>
        <translation>.&amp;%1(으)로 저장…</translation>
    </message>
    <message>
        <source>Saving as %1 drops:</source>
        <translation>%1 형식으로 저장하면 빠지는 항목:</translation>
    </message>
    <message>
        <source>“%1” was saved, but the extra data that Gridwright stores separately, such as an image to trace, was not: %2</source>
        <translation>“%1”은(는) 저장했지만, 밑그림처럼 Gridwright가 따로 보관하는 내용은 저장하지 못했습니다: %2</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>저장하지 못했습니다. %1</translation>
    </message>
    <message>
        <source>&amp;Keep the Old File, and Save As…</source>
        <translation>기존 파일은 두고 다른 이름으로 저장(&amp;K)…</translation>
    </message>
    <message>
        <source>the file is open; choose another name, or close it first</source>
        <translation>파일이 열려 있습니다. 다른 이름을 고르거나 먼저 닫으세요</translation>
    </message>
</context>
<context>
    <name>gridwright::ScoreChart</name>
    <message>
        <source>Score chart</source>
        <translation>점수 차트</translation>
    </message>
    <message>
        <source>The score over the whole game. Click to go to a step.</source>
        <translation>게임 전체의 점수 변화입니다. 클릭하면 해당 단계로 이동합니다.</translation>
    </message>
    <message>
        <source>Score by step</source>
        <translation>단계별 점수</translation>
    </message>
</context>
<context>
    <name>gridwright::ScorePanel</name>
    <message>
        <source>The points of this step: the size of its group, squared</source>
        <translation>이번 단계의 득점: 그룹 크기의 제곱</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>내 점수</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>%1단계</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>%1/%2단계</translation>
    </message>
    <message>
        <source>Working out the game…</source>
        <translation>게임 계산 중…</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>최종 점수: %1</translation>
    </message>
    <message>
        <source>Final score: %1, as the sample expects</source>
        <translation>최종 점수: %1 (예제 출력과 같음)</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>오토 플레이</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>가능한 최고</translation>
    </message>
    <message>
        <source>Best so far…</source>
        <translation>지금까지 최고…</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>찾은 최고</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n단계</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>좋은 수를 찾는 중…</translation>
    </message>
    <message>
        <source>You are watching. Take Back returns to your game.</source>
        <translation>관전 중입니다. 무르기를 누르면 내 게임으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Click a group to remove it.</source>
        <translation>제거할 그룹을 클릭하세요.</translation>
    </message>
    <message>
        <source>You tie with the autoplay.</source>
        <translation>오토 플레이와 비겼습니다.</translation>
    </message>
    <message>
        <source>You beat the autoplay by %1.</source>
        <translation>오토 플레이를 %1점 차로 이겼습니다.</translation>
    </message>
    <message>
        <source>The autoplay beats you by %1.</source>
        <translation>오토 플레이가 %1점 차로 이겼습니다.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>게임 종료</translation>
    </message>
</context>
<context>
    <name>gridwright::SelectTool</name>
    <message>
        <source>Delete</source>
        <translation>삭제</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>붙여넣기</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>이동</translation>
    </message>
    <message>
        <source>Opaque Paste</source>
        <translation>불투명 붙여넣기</translation>
    </message>
    <message>
        <source>Transparent Paste</source>
        <translation>투명 붙여넣기</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>선택됨</translation>
    </message>
</context>
<context>
    <name>gridwright::SettingsMenus</name>
    <message>
        <source>&amp;Animations</source>
        <translation>애니메이션(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>테마(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>시스템 설정(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>밝게(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>어둡게(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
</context>
<context>
    <name>gridwright::SheetForm</name>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>세로</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>가로</translation>
    </message>
    <message>
        <source>Pages with large puzzles may hold fewer.</source>
        <translation>큰 퍼즐이 있는 페이지에는 더 적게 들어갈 수 있습니다.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>A puzzle whose cells would be smaller is spread over several pages.</source>
        <translation>칸이 이보다 작아지는 퍼즐은 여러 페이지에 나눕니다.</translation>
    </message>
    <message>
        <source>Clues name their ink by a letter instead of a colour.</source>
        <translation>단서의 잉크를 색상 대신 문자로 나타냅니다.</translation>
    </message>
    <message>
        <source>Choose one, or type a size such as 5.5x8.5in or 170x240mm.</source>
        <translation>하나를 고르거나 5.5x8.5in, 170x240mm처럼 크기를 입력하세요.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>기본</translation>
    </message>
    <message>
        <source>Same as the menus</source>
        <translation>프로그램과 같게</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>난이도별</translation>
    </message>
    <message>
        <source>As set under Credits</source>
        <translation>저작 정보에 지정된 대로</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Publisher, ISBN</source>
        <translation>펴낸 곳, ISBN</translation>
    </message>
    <message>
        <source>Print settings</source>
        <translation>인쇄 설정</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>용지:</translation>
    </message>
    <message>
        <source>Smallest cell:</source>
        <translation>최소 칸 크기:</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Printed by:</source>
        <translation>인쇄 업체:</translation>
    </message>
    <message>
        <source>Orientation:</source>
        <translation>방향:</translation>
    </message>
    <message>
        <source>Puzzles per page:</source>
        <translation>페이지당 퍼즐:</translation>
    </message>
    <message>
        <source>Sections:</source>
        <translation>장 구분:</translation>
    </message>
    <message>
        <source>Add pages with the solutions</source>
        <translation>정답 페이지 추가</translation>
    </message>
    <message>
        <source>Hide the title</source>
        <translation>제목 숨기기</translation>
    </message>
    <message>
        <source>Titles above the puzzles too</source>
        <translation>퍼즐 위에도 제목 표시</translation>
    </message>
    <message>
        <source>Show the difficulty</source>
        <translation>난이도 표시</translation>
    </message>
    <message>
        <source>For a black-and-white printer</source>
        <translation>흑백 프린터용</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>제목:</translation>
    </message>
    <message>
        <source>Subtitle:</source>
        <translation>부제:</translation>
    </message>
    <message>
        <source>Author:</source>
        <translation>작가:</translation>
    </message>
    <message>
        <source>Copyright:</source>
        <translation>저작권:</translation>
    </message>
    <message>
        <source>Typeface:</source>
        <translation>글꼴:</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>언어:</translation>
    </message>
    <message>
        <source>Dedication:</source>
        <translation>헌사:</translation>
    </message>
    <message>
        <source>Printed below the grid</source>
        <translation>격자 아래에 인쇄됩니다</translation>
    </message>
    <message>
        <source>Copyright page:</source>
        <translation>판권 페이지:</translation>
    </message>
    <message>
        <source>Markdown: # Heading, *italic*, **bold**</source>
        <translation>Markdown: # 제목, *기울임*, **굵게**</translation>
    </message>
    <message>
        <source>Your pages before the puzzles:</source>
        <translation>퍼즐 앞에 넣을 페이지:</translation>
    </message>
    <message>
        <source>Your pages at the end:</source>
        <translation>끝에 넣을 페이지:</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>표지</translation>
    </message>
    <message>
        <source>Design:</source>
        <translation>디자인:</translation>
    </message>
    <message>
        <source>A puzzle, half solved</source>
        <translation>반쯤 푼 퍼즐</translation>
    </message>
    <message>
        <source>Many pictures</source>
        <translation>여러 그림</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>그림 하나</translation>
    </message>
    <message>
        <source>Shows puzzle no.:</source>
        <translation>실을 퍼즐 번호:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>색:</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>Use My Own Image…</source>
        <translation>내 이미지 사용…</translation>
    </message>
    <message>
        <source>Remove My Image</source>
        <translation>내 이미지 제거</translation>
    </message>
    <message>
        <source>Cream paper, which is thicker</source>
        <translation>미색 용지(더 두꺼움)</translation>
    </message>
    <message>
        <source>Text on the back:</source>
        <translation>뒤표지 글:</translation>
    </message>
    <message>
        <source>A book, with contents and solutions</source>
        <translation>차례와 정답이 있는 책</translation>
    </message>
    <message>
        <source>© Year and name</source>
        <translation>© 연도와 이름</translation>
    </message>
    <message>
        <source>Printed below the grid, but not saved with the puzzle</source>
        <translation>격자 아래에 인쇄되지만 퍼즐과 함께 저장되지는 않습니다</translation>
    </message>
</context>
<context>
    <name>gridwright::SheetView</name>
    <message>
        <source>Given cells</source>
        <translation>공개 칸</translation>
    </message>
    <message>
        <source>such as 3 1 2</source>
        <translation>예: 3 1 2</translation>
    </message>
    <message>
        <source>Space or a click makes this a given cell: first filled, then crossed out, then not given.</source>
        <translation>Space나 클릭으로 칸을 공개합니다. 칠함, X 표시, 공개 안 함 순으로 바뀝니다.</translation>
    </message>
    <message>
        <source>Click a clue to change it, or a cell to make it a given cell.</source>
        <translation>단서를 클릭하면 고칠 수 있고, 칸을 클릭하면 공개됩니다.</translation>
    </message>
    <message>
        <source>Type each row, then Enter; 0 if it is empty. Enter twice goes on to the columns.</source>
        <translation>행마다 입력하고 Enter를 누르세요. 빈 행은 0입니다. Enter를 두 번 누르면 열로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Type each column from the top, then Enter; 0 if it is empty. Enter twice finishes.</source>
        <translation>열마다 위에서부터 입력하고 Enter를 누르세요. 빈 열은 0입니다. Enter를 두 번 누르면 끝납니다.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>입력</translation>
    </message>
    <message>
        <source>Insert a Line</source>
        <translation>줄 삽입</translation>
    </message>
    <message>
        <source>Delete a Line</source>
        <translation>줄 삭제</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>공개 안 함</translation>
    </message>
    <message>
        <source>Given as empty</source>
        <translation>빈칸으로 공개</translation>
    </message>
    <message>
        <source>Given as filled</source>
        <translation>칠한 칸으로 공개</translation>
    </message>
    <message>
        <source>Give a Cell</source>
        <translation>칸 공개</translation>
    </message>
    <message>
        <source>Given in %1</source>
        <translation>%1(으)로 공개</translation>
    </message>
</context>
<context>
    <name>gridwright::SizeDialog</name>
    <message>
        <source>&amp;Width × height</source>
        <translation>너비 × 높이(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Keep the proportions</source>
        <translation>비율 유지(&amp;K)</translation>
    </message>
</context>
<context>
    <name>gridwright::SizeField</name>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
</context>
<context>
    <name>gridwright::SolutionsDialog</name>
    <message>
        <source>Solutions</source>
        <translation>해</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>해</translation>
    </message>
    <message>
        <source>Counting the solutions…</source>
        <translation>해를 세는 중…</translation>
    </message>
    <message>
        <source>&amp;Use This Picture</source>
        <translation>이 그림 사용(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Solution:</source>
        <translation>해(&amp;S):</translation>
    </message>
    <message>
        <source>This is the picture as it is now.</source>
        <translation>지금의 그림입니다.</translation>
    </message>
    <message numerus="yes">
        <source>It differs in the %n marked cell(s).</source>
        <translation>
            <numerusform>표시된 %n칸이 다릅니다.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::SourceView</name>
    <message>
        <source>Left over: %1</source>
        <translation>남은 줄: %1</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>의심스러움: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::StepModel</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1(나)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>색상</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>득점</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>점수</translation>
    </message>
</context>
<context>
    <name>gridwright::StoryView</name>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>The clues have more than one solution. The author drew this one:</source>
        <translation>이 단서에는 해가 여러 개 있습니다. 작가가 그린 그림은 다음과 같습니다:</translation>
    </message>
</context>
<context>
    <name>gridwright::SuspectView</name>
    <message>
        <source>Mistaken game</source>
        <translation>틀린 풀이</translation>
    </message>
    <message>
        <source>Known mistake</source>
        <translation>알려진 실수</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1/%2: %3</translation>
    </message>
</context>
<context>
    <name>gridwright::TextTool</name>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>놓기</translation>
    </message>
    <message>
        <source>Paint the text in the middle of the grid. To paint it elsewhere, click the grid.</source>
        <translation>텍스트를 가운데에 그립니다. 격자를 클릭하면 그 자리에 그립니다.</translation>
    </message>
    <message>
        <source>Type here</source>
        <translation>여기에 입력</translation>
    </message>
    <message>
        <source>Height of the capitals, in cells</source>
        <translation>대문자의 높이(칸 수)</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>글꼴</translation>
    </message>
    <message>
        <source>Pixel font</source>
        <translation>픽셀 글꼴</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>높이</translation>
    </message>
    <message>
        <source>Too large for a puzzle.</source>
        <translation>퍼즐에 넣기에는 너무 큽니다.</translation>
    </message>
    <message>
        <source>The grid will grow to %1.</source>
        <translation>격자가 %1(으)로 커집니다.</translation>
    </message>
</context>
<context>
    <name>gridwright::TimerLabel</name>
    <message>
        <source>%1 (paused)</source>
        <translation>%1(일시 정지)</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>시간: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::ToolBox</name>
    <message>
        <source>Drawing tools</source>
        <translation>그리기 도구</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>연필</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>지우개</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>직선</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>사각형</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>타원</translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation>도형 채우기</translation>
    </message>
    <message>
        <source>&amp;Opaque Paste</source>
        <translation>불투명 붙여넣기(&amp;O)</translation>
    </message>
    <message>
        <source>Opaque paste: empty cells that are pasted or moved erase what is under them</source>
        <translation>불투명 붙여넣기: 붙여넣거나 옮긴 빈칸이 그 아래를 지웁니다</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>채우기</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>대칭</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>올가미</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>붓 크기</translation>
    </message>
    <message>
        <source>Brush size (comma, full stop)</source>
        <translation>붓 크기(쉼표, 마침표)</translation>
    </message>
    <message>
        <source>Brush size %1</source>
        <translation>붓 크기 %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>크기</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>좌우 대칭</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>상하 대칭</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>영역 채우기</translation>
    </message>
    <message>
        <source>Pick from the Grid</source>
        <translation>스포이트</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>선택 및 이동</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>마술봉</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>붓 작게</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>붓 크게</translation>
    </message>
</context>
<context>
    <name>gridwright::TracedGameView</name>
    <message>
        <source>Your program</source>
        <translation>내 프로그램</translation>
    </message>
    <message>
        <source>Previous P&amp;hase</source>
        <translation>이전 동작(&amp;H)</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Next Phase</source>
        <translation>다음 동작(&amp;N)</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>게임이 끝났습니다</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>%1단계: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::TransportBar</name>
    <message>
        <source>Go to the Start</source>
        <translation>처음으로</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>자동 재생</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>앞으로</translation>
    </message>
    <message>
        <source>Go to the End</source>
        <translation>끝으로</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>타임라인</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>속도</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>즉시</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <translation>다음</translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictCard</name>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Still checking…</source>
        <translation>아직 검사 중…</translation>
    </message>
    <message>
        <source>Solving the clues to find the picture.</source>
        <translation>단서를 풀어 그림을 찾고 있습니다.</translation>
    </message>
    <message>
        <source>You can go on painting.</source>
        <translation>계속 그려도 됩니다.</translation>
    </message>
    <message>
        <source>It is not known whether the clues have exactly one solution.</source>
        <translation>해가 정확히 하나인지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The picture is still empty. Paint with the left button, and erase with the right one.</source>
        <translation>그림이 아직 비어 있습니다. 왼쪽 버튼으로 칠하고 오른쪽 버튼으로 지우세요.</translation>
    </message>
    <message>
        <source>One row or column at a time solves it.</source>
        <translation>한 번에 한 행이나 한 열만 보고 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>Solvers have to try a cell and see where it leads.</source>
        <translation>한 칸을 가정하고 결과를 따라가 봐야 풀립니다.</translation>
    </message>
    <message>
        <source>Solvers would have to guess their way through.</source>
        <translation>추측을 거듭해야 풀립니다.</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>아직 검사할 것이 없습니다</translation>
    </message>
    <message>
        <source>Left open by line logic</source>
        <translation>줄 논리로 정해지지 않음</translation>
    </message>
    <message>
        <source>Differs in another solution</source>
        <translation>다른 해에서는 다름</translation>
    </message>
    <message>
        <source>Find the Typo</source>
        <translation>오타 찾기</translation>
    </message>
    <message>
        <source>Outline Where &amp;Solutions Differ</source>
        <translation>해가 서로 다른 곳 표시(&amp;S)</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Mark the Cells That Line Logic Leaves Open</source>
        <translation>줄 논리로 정해지지 않는 칸 표시(&amp;M)</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Go to the &amp;Outlined Cells</source>
        <translation>테두리가 있는 칸으로 이동(&amp;O)</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>해가 하나</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>해가 둘 이상</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>해 없음</translation>
    </message>
    <message numerus="yes">
        <source>Another picture fits the same clues. It differs in the %n outlined cell(s).</source>
        <translation>
            <numerusform>같은 단서에 맞는 그림이 또 있습니다. 테두리가 있는 %n칸이 다릅니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another picture fits the same clues.</source>
        <translation>같은 단서에 맞는 그림이 또 있습니다.</translation>
    </message>
    <message>
        <source>Count the Sol&amp;utions…</source>
        <translation>해 개수 세기(&amp;U)…</translation>
    </message>
    <message>
        <source>Use Another Solution</source>
        <translation>다른 해 사용</translation>
    </message>
    <message>
        <source>Keep Checking</source>
        <translation>계속 검사</translation>
    </message>
</context>
<context>
    <name>gridwright::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>새로 만들기(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>창에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>키격자와 마우스(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Rules of the Games</source>
        <translation>게임 규칙(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation>Gridwright 정보(&amp;A)</translation>
    </message>
    <message>
        <source>Ctrl+=</source>
        <translation>Ctrl+=</translation>
    </message>
    <message>
        <source>Ctrl+Shift+Z</source>
        <translation>Ctrl+Shift+Z</translation>
    </message>
    <message>
        <source>Ctrl+Y</source>
        <translation>Ctrl+Y</translation>
    </message>
    <message>
        <source>Close &amp;Document</source>
        <translation>문서 닫기(&amp;D)</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Ne&amp;xt Document</source>
        <translation>다음 문서(&amp;X)</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>&amp;Previous Document</source>
        <translation>이전 문서(&amp;P)</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>전체 화면(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Manual…</source>
        <translation>설명서(&amp;M)…</translation>
    </message>
    <message>
        <source>Shift+F1</source>
        <translation>Shift+F1</translation>
    </message>
</context>
<context>
    <name>gridwright::Workspace</name>
    <message>
        <source>Recovery files cannot be written, so a crash would lose unsaved work. %1</source>
        <translation>복구 파일을 쓸 수 없어, 비정상 종료되면 저장하지 않은 작업을 잃게 됩니다. %1</translation>
    </message>
    <message>
        <source>“%1” could be a puzzle in more than one format.</source>
        <translation>“%1”은(는) 둘 이상의 형식으로 읽을 수 있습니다.</translation>
    </message>
    <message>
        <source>Which is it?</source>
        <translation>어느 형식인가요?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>버리기(&amp;D)</translation>
    </message>
    <message>
        <source>Otherwise they will be lost.</source>
        <translation>저장하지 않으면 변경 내용이 사라집니다.</translation>
    </message>
    <message>
        <source>Discard A&amp;ll</source>
        <translation>모두 버리기(&amp;L)</translation>
    </message>
    <message numerus="yes">
        <source>%n other document(s) have unsaved changes too.</source>
        <translation>
            <numerusform>다른 문서 %n개에도 저장하지 않은 변경 내용이 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>“%1”의 변경 내용을 저장할까요?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Gridwright did not close properly. Recover the unsaved work?</source>
        <translation>Gridwright가 정상적으로 종료되지 않았습니다. 저장하지 않은 작업을 복구할까요?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>복구(&amp;R)</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>다음에 묻기(&amp;N)</translation>
    </message>
    <message>
        <source>Its file has been deleted or moved, so this may be the only copy.</source>
        <translation>파일이 삭제되었거나 옮겨져서 이것이 유일한 사본일 수 있습니다.</translation>
    </message>
</context>
</TS>
