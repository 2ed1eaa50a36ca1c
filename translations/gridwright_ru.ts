<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru">
<context>
    <name>examples</name>
    <message>
        <source>Night owl</source>
        <translation>Ночная сова</translation>
    </message>
    <message>
        <source>Tea break</source>
        <translation>Чаепитие</translation>
    </message>
    <message>
        <source>Fair wind</source>
        <translation>Попутный ветер</translation>
    </message>
    <message>
        <source>Forest floor</source>
        <translation>Под пологом леса</translation>
    </message>
    <message>
        <source>Deep breath</source>
        <translation>Глубокий вдох</translation>
    </message>
    <message>
        <source>Harbour light</source>
        <translation>Огонь гавани</translation>
    </message>
    <message>
        <source>Night watch</source>
        <translation>Ночной дозор</translation>
    </message>
    <message>
        <source>First draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>First game</source>
        <translation>Первая игра</translation>
    </message>
    <message>
        <source>Shared rainbows</source>
        <translation>Общие радужные блоки</translation>
    </message>
    <message>
        <source>Four ways to win</source>
        <translation>Четыре способа победить</translation>
    </message>
    <message>
        <source>A score for each mistake</source>
        <translation>Каждой ошибке свой счёт</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Сердце</translation>
    </message>
    <message>
        <source>Full size</source>
        <translation>Полный размер</translation>
    </message>
    <message>
        <source>Nine colours</source>
        <translation>Девять цветов</translation>
    </message>
</context>
<context>
    <name>gridwright</name>
    <message>
        <source>Print one JSON object per line.</source>
        <translation>Выводить по одному объекту JSON в строке.</translation>
    </message>
    <message>
        <source>expected one file, but got %1</source>
        <translation>ожидается один файл, а указано: %1</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>целое число от %1 до %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>число от %1 до %2</translation>
    </message>
    <message>
        <source>a number of seconds above 0</source>
        <translation>число секунд больше 0</translation>
    </message>
    <message>
        <source>--%1 is missing; expected %2</source>
        <translation>не задан параметр --%1; ожидается %2</translation>
    </message>
    <message>
        <source>--%1 is “%2”; expected %3</source>
        <translation>для --%1 задано «%2»; ожидается %3</translation>
    </message>
    <message>
        <source>the score that your program printed</source>
        <translation>счёт, который вывела ваша программа</translation>
    </message>
    <message>
        <source>Trying the known mistakes… %1%</source>
        <translation>Проверка известных ошибок… %1%</translation>
    </message>
    <message>
        <source>Compare your program’s boards with those of “gridwright score --trace”.</source>
        <translation>Сравните поля своей программы с выводом «gridwright score --trace».</translation>
    </message>
    <message>
        <source>Name the known mistakes that give a wrong score on a block board.</source>
        <translation>Назвать известные ошибки, которые дают неверный счёт на поле с блоками.</translation>
    </message>
    <message>
        <source>The score that your program printed.</source>
        <translation>Счёт, который вывела ваша программа.</translation>
    </message>
    <message>
        <source>--black and --rainbow add up to more than 1</source>
        <translation>сумма --black и --rainbow больше 1</translation>
    </message>
    <message>
        <source>expected only options, but got “%1”</source>
        <translation>ожидаются только параметры, а указано «%1»</translation>
    </message>
    <message>
        <source>Print a random block board.</source>
        <translation>Вывести случайное поле с блоками.</translation>
    </message>
    <message>
        <source>A seed gives the same board on every platform. Without one, each run gives a new board.</source>
        <translation>Одно и то же зерно даёт одно и то же поле на любой платформе. Без него поле каждый раз новое.</translation>
    </message>
    <message>
        <source>The number of rows and of columns, up to %1.</source>
        <translation>Число строк и столбцов, не больше %1.</translation>
    </message>
    <message>
        <source>The number of colours (default: %1).</source>
        <translation>Число цветов (по умолчанию %1).</translation>
    </message>
    <message>
        <source>The share of black blocks, from 0 to 1 (default: %1).</source>
        <translation>Доля чёрных блоков, от 0 до 1 (по умолчанию %1).</translation>
    </message>
    <message>
        <source>The share of rainbows, from 0 to 1 (default: %1).</source>
        <translation>Доля радужных блоков, от 0 до 1 (по умолчанию %1).</translation>
    </message>
    <message>
        <source>The random seed, a whole number.</source>
        <translation>Зерно генератора случайных чисел, целое число.</translation>
    </message>
    <message>
        <source>Input:</source>
        <translation>Ввод:</translation>
    </message>
    <message>
        <source>Expected:</source>
        <translation>Ожидалось:</translation>
    </message>
    <message>
        <source>Got:</source>
        <translation>Получено:</translation>
    </message>
    <message>
        <source>Standard error:</source>
        <translation>Поток ошибок:</translation>
    </message>
    <message>
        <source>How many inputs to try (default: %1).</source>
        <translation>Число тестов (по умолчанию %1).</translation>
    </message>
    <message>
        <source>The seed for the random inputs (default: %1).</source>
        <translation>Зерно случайных тестов (по умолчанию %1).</translation>
    </message>
    <message>
        <source>--trace prints text, so it cannot be combined with --json</source>
        <translation>--trace выводит текст, поэтому несовместим с --json</translation>
    </message>
    <message>
        <source>Print the autoplay’s score on a block board.</source>
        <translation>Вывести счёт автоигры на поле с блоками.</translation>
    </message>
    <message>
        <source>A board is “N M”, then N rows of N numbers: -1 black, 0 rainbow, 1 to M a colour, -2 empty.</source>
        <translation>Поле — это «N M», затем N строк по N чисел: -1 — чёрный, 0 — радужный, от 1 до M — цвет, -2 — пусто.</translation>
    </message>
    <message>
        <source>Print a heading and the board after every phase.</source>
        <translation>Выводить заголовок и поле после каждой фазы.</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Использование: %1</translation>
    </message>
    <message>
        <source>Example:</source>
        <translation>Пример:</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Показать эту справку.</translation>
    </message>
    <message>
        <source>Try “%1 --help”.</source>
        <translation>См. «%1 --help».</translation>
    </message>
    <message>
        <source>cannot write to standard output</source>
        <translation>не удаётся записать в стандартный вывод</translation>
    </message>
    <message>
        <source>Without a command, opens the window with each file in the tab that suits it.</source>
        <translation>Без команды открывает окно, а в нём каждый файл на подходящей вкладке.</translation>
    </message>
    <message>
        <source>Commands (each has its own --help):</source>
        <translation>Команды (у каждой есть свой --help):</translation>
    </message>
    <message>
        <source>Exit codes: 0 done, 1 negative finding, 2 bad input or usage, 3 undecided.</source>
        <translation>Коды возврата: 0 — готово, 1 — отрицательный результат, 2 — неверный ввод или вызов, 3 — не определено.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>предупреждение: %1</translation>
    </message>
    <message>
        <source>Print a nonogram&apos;s clues in the online judge&apos;s output format.</source>
        <translation>Вывести ключи японского кроссворда в формате задачи.</translation>
    </message>
    <message>
        <source>--%1 applies only to %2</source>
        <translation>--%1 действует только для %2</translation>
    </message>
    <message>
        <source>Formats:</source>
        <translation>Форматы:</translation>
    </message>
    <message>
        <source>%1 (read only)</source>
        <translation>%1 (только чтение)</translation>
    </message>
    <message>
        <source>Solve each puzzle for this long at most (default 10).</source>
        <translation>Решать каждый кроссворд не дольше этого времени (по умолчанию 10).</translation>
    </message>
    <message>
        <source>a width and a height from 1 to the limit of %1, such as 30x20</source>
        <translation>ширина и высота от 1 до %1, например 30x20</translation>
    </message>
    <message>
        <source>--threshold applies only to one ink</source>
        <translation>--threshold действует только при одном цвете</translation>
    </message>
    <message>
        <source>Import an image at exactly this many cells, width first.</source>
        <translation>Импортировать изображение ровно в такой размер в клетках, сначала ширина.</translation>
    </message>
    <message>
        <source>Import an image in N inks, not counting the background.</source>
        <translation>Импортировать изображение в N цветах, не считая фона.</translation>
    </message>
    <message>
        <source>Import in one ink, filling what is darker than this grey (1 to 256).</source>
        <translation>Импортировать в одном цвете, закрашивая всё, что темнее этого уровня серого (от 1 до 256).</translation>
    </message>
    <message>
        <source>Import an image with its dark parts as the background.</source>
        <translation>Импортировать изображение, считая тёмные участки фоном.</translation>
    </message>
    <message>
        <source>Import an image with dithering.</source>
        <translation>Импортировать изображение с дизерингом.</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>одно из значений: %1</translation>
    </message>
    <message>
        <source>the puzzle is not proven unique (%1)</source>
        <translation>единственность решения не доказана (%1)</translation>
    </message>
    <message>
        <source>Add pages with the solutions.</source>
        <translation>Добавить страницы с ответами.</translation>
    </message>
    <message>
        <source>Print in portrait or landscape (default: whichever fits best).</source>
        <translation>Ориентация: portrait или landscape (по умолчанию наиболее подходящая).</translation>
    </message>
    <message>
        <source>Spread a puzzle over several pages if its cells would be smaller than MM millimetres (default %1).</source>
        <translation>Разбить кроссворд на страницы, если клетки выходят мельче MM миллиметров (по умолчанию %1).</translation>
    </message>
    <message>
        <source>Print inks as letters, for a printer without colour.</source>
        <translation>Обозначать цвета буквами, для чёрно-белого принтера.</translation>
    </message>
    <message>
        <source>Write the bare picture as PNG instead of the sheet.</source>
        <translation>Записать в PNG только рисунок вместо листа.</translation>
    </message>
    <message>
        <source>Drawing pages: %1%</source>
        <translation>Отрисовка страниц: %1%</translation>
    </message>
    <message>
        <source>Checking %1…</source>
        <translation>Проверка %1…</translation>
    </message>
    <message>
        <source>the output needs a picture, and solving gave none (%1)</source>
        <translation>для вывода нужен рисунок, но решить кроссворд не удалось (%1)</translation>
    </message>
    <message>
        <source>the clues are ambiguous; the picture is one of several solutions</source>
        <translation>ключи неоднозначны; рисунок — одно из нескольких решений</translation>
    </message>
    <message>
        <source>the picture solves the clues, but it is not proven unique</source>
        <translation>рисунок соответствует ключам, но его единственность не доказана</translation>
    </message>
    <message>
        <source>Take only puzzle K, from 1, of a file that holds several.</source>
        <translation>Взять из файла с несколькими кроссвордами только K-й, считая с 1.</translation>
    </message>
    <message>
        <source>%1, puzzle %2</source>
        <translation>%1, кроссворд %2</translation>
    </message>
    <message numerus="yes">
        <source>the file holds %n puzzle(s), so there is no puzzle %1</source>
        <translation>
            <numerusform>в файле %n кроссворд, поэтому кроссворда %1 нет</numerusform>
            <numerusform>в файле %n кроссворда, поэтому кроссворда %1 нет</numerusform>
            <numerusform>в файле %n кроссвордов, поэтому кроссворда %1 нет</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the file holds %n puzzle(s); choose one with --puzzle</source>
        <translation>
            <numerusform>в файле %n кроссворд; выберите один с помощью --puzzle</numerusform>
            <numerusform>в файле %n кроссворда; выберите один с помощью --puzzle</numerusform>
            <numerusform>в файле %n кроссвордов; выберите один с помощью --puzzle</numerusform>
        </translation>
    </message>
    <message>
        <source>Write to OUT; - is standard output.</source>
        <translation>Записать в OUT; - означает стандартный вывод.</translation>
    </message>
    <message>
        <source>Write in FORMAT, whatever the extension of OUT.</source>
        <translation>Записать как FORMAT, не определяя формат по расширению OUT.</translation>
    </message>
    <message>
        <source>-o is missing; expected the file to write, or - for standard output</source>
        <translation>не задан параметр -o; ожидается файл для записи или - для стандартного вывода</translation>
    </message>
    <message>
        <source>“%1” is an input too; expected another file to write</source>
        <translation>«%1» — также входной файл; для записи нужен другой</translation>
    </message>
    <message>
        <source>the extension of “%1” names no format that can be written; expected it or --to to be one of %2</source>
        <translation>расширение «%1» не соответствует формату, доступному для записи; в нём или в --to ожидается одно из значений: %2</translation>
    </message>
    <message>
        <source>the format “%1” drops: %2</source>
        <translation>в формате «%1» не сохранится: %2</translation>
    </message>
    <message>
        <source>Solving: %1%</source>
        <translation>Решение: %1%</translation>
    </message>
    <message>
        <source>Only the clues are used, never the file&apos;s picture. The exit code is 1 if only a guess remains or the clues have no solution, and 3 if time runs out.</source>
        <translation>Используются только ключи, но не рисунок из файла. Код возврата: 1, если остаётся только угадывать или решения нет, и 3, если время истекло.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Solve from the clues, even if the file has a picture.</source>
        <translation>Решать по ключам, даже если в файле есть рисунок.</translation>
    </message>
    <message>
        <source>Give up on a puzzle after SECONDS (10 by default).</source>
        <translation>Прекращать решение кроссворда через SECONDS секунд (по умолчанию 10).</translation>
    </message>
    <message>
        <source>Tell whether nonograms have exactly one solution.</source>
        <translation>Определить, ровно ли одно решение у японских кроссвордов.</translation>
    </message>
    <message>
        <source>Exits with 0 if every puzzle is unique, 1 if one is ambiguous or has no solution,
2 if a file cannot be read, and 3 if a puzzle is undecided.</source>
        <translation>Код возврата: 0, если все кроссворды однозначны, 1, если есть неоднозначный или нерешаемый,
2, если файл не читается, и 3, если результат не определён.</translation>
    </message>
    <message>
        <source>Nothing had to change.</source>
        <translation>Менять ничего не пришлось.</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n cell(s):</source>
        <translation>
            <numerusform>Изменена %n клетка:</numerusform>
            <numerusform>Изменены %n клетки:</numerusform>
            <numerusform>Изменено %n клеток:</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>строка %1, столбец %2</translation>
    </message>
    <message>
        <source>Repairing… %1%</source>
        <translation>Исправление… %1%</translation>
    </message>
    <message>
        <source>the file has no picture; repairing one of several solutions</source>
        <translation>в файле нет рисунка; исправляется одно из нескольких решений</translation>
    </message>
    <message>
        <source>--json and “-o -” both need standard output; expected a file to write</source>
        <translation>и --json, и «-o -» используют стандартный вывод; укажите файл для записи</translation>
    </message>
    <message>
        <source>line (the default): line logic must solve it. unique: one solution is enough.</source>
        <translation>line (по умолчанию): должно решаться логикой линий. unique: достаточно единственности решения.</translation>
    </message>
    <message>
        <source>Stop after SECONDS (10 by default), with the best repair so far.</source>
        <translation>Остановиться через SECONDS секунд (по умолчанию 10) с лучшим из найденных исправлений.</translation>
    </message>
    <message>
        <source>Change a few cells of a picture so that its nonogram has one solution.</source>
        <translation>Изменить несколько клеток рисунка так, чтобы у кроссворда было одно решение.</translation>
    </message>
    <message>
        <source>unknown option %1; see gridwright --help</source>
        <translation>неизвестный параметр %1; см. gridwright --help</translation>
    </message>
    <message>
        <source>there is no display for the window; gridwright --help lists the commands that need none</source>
        <translation>нет дисплея для окна; команды, которым он не нужен, перечислены в gridwright --help</translation>
    </message>
    <message>
        <source>the file is larger than the limit of %1 MiB</source>
        <translation>размер файла превышает предел в %1 МиБ</translation>
    </message>
    <message>
        <source>cannot read the file: %1</source>
        <translation>не удаётся прочитать файл: %1</translation>
    </message>
    <message>
        <source>this is a folder; expected a file</source>
        <translation>это папка; ожидается файл</translation>
    </message>
    <message>
        <source>cannot write the file: %1</source>
        <translation>не удаётся записать файл: %1</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <translation>Радужный</translation>
    </message>
    <message>
        <source>Colour %1</source>
        <translation>Цвет %1</translation>
    </message>
    <message>
        <source>the board’s size N is %1; expected 1 to the limit of %2</source>
        <translation>размер поля N равен %1; допустимо от 1 до %2</translation>
    </message>
    <message>
        <source>the number of colours M is %1; expected 1 to the limit of %2 (M counts colours, not columns)</source>
        <translation>число цветов M равно %1; допустимо от 1 до %2 (M — число цветов, а не столбцов)</translation>
    </message>
    <message>
        <source>“%1” in column %2 is not a block; expected -1 (black), 0 (rainbow), a colour from 1 to %3, or -2 (empty)</source>
        <translation>«%1» в столбце %2 — не блок; ожидается -1 (чёрный), 0 (радужный), цвет от 1 до %3 или -2 (пусто)</translation>
    </message>
    <message numerus="yes">
        <source>the row is too long; expected %n block(s)</source>
        <translation>
            <numerusform>строка слишком длинная; ожидается %n блок</numerusform>
            <numerusform>строка слишком длинная; ожидается %n блока</numerusform>
            <numerusform>строка слишком длинная; ожидается %n блоков</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the row has %n block(s); expected %1</source>
        <translation>
            <numerusform>в строке %n блок; ожидается %1</numerusform>
            <numerusform>в строке %n блока; ожидается %1</numerusform>
            <numerusform>в строке %n блоков; ожидается %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the board ends after %n row(s); expected %1</source>
        <translation>
            <numerusform>поле кончается после %n строки; ожидается %1</numerusform>
            <numerusform>поле кончается после %n строк; ожидается %1</numerusform>
            <numerusform>поле кончается после %n строк; ожидается %1</numerusform>
        </translation>
    </message>
    <message>
        <source>colour %1 is above the header’s M of %2</source>
        <translation>цвет %1 больше, чем M = %2 из заголовка</translation>
    </message>
    <message>
        <source>the board has too many rows; expected %1</source>
        <translation>в поле слишком много строк; ожидается %1</translation>
    </message>
    <message>
        <source>the text after the last row was ignored</source>
        <translation>текст после последней строки пропущен</translation>
    </message>
    <message>
        <source>the row is longer than the limit of %1 blocks</source>
        <translation>число блоков в строке превышает предел (%1)</translation>
    </message>
    <message>
        <source>expected the header “N M”, the size and the number of colours, but got “%1”</source>
        <translation>ожидается заголовок «N M» (размер и число цветов), а найдено «%1»</translation>
    </message>
    <message>
        <source>this line was read as a row of blocks, not as a header</source>
        <translation>эта строка прочитана как строка блоков, а не как заголовок</translation>
    </message>
    <message>
        <source>this is not a text file; expected a board in the judge’s format</source>
        <translation>это не текстовый файл; ожидается поле в формате задачи</translation>
    </message>
    <message>
        <source>there is no board here; expected “N M”, then N rows of N numbers</source>
        <translation>здесь нет поля; ожидается «N M», затем N строк по N чисел</translation>
    </message>
    <message>
        <source>Rainbows are not shared</source>
        <translation>Радужные блоки не общие</translation>
    </message>
    <message>
        <source>A rainbow that one group has used stays marked as visited, so later groups miss it. A rainbow belongs to every group that reaches it: clear its mark after each search.</source>
        <translation>Радужный блок, вошедший в одну группу, остаётся помеченным как посещённый, и следующие группы его пропускают. Он входит в каждую группу, которая до него доходит: снимайте пометку после каждого обхода.</translation>
    </message>
    <message>
        <source>A rainbow can be the anchor</source>
        <translation>Радужный блок бывает опорным</translation>
    </message>
    <message>
        <source>The anchor is taken from all blocks of the group, rainbows included. Only a coloured block can be the anchor.</source>
        <translation>Опорный блок выбирается из всех блоков группы, включая радужные. Опорным может быть только цветной блок.</translation>
    </message>
    <message>
        <source>The anchor is where the search starts</source>
        <translation>Опорный блок — начало обхода</translation>
    </message>
    <message>
        <source>Rainbows alone make a group</source>
        <translation>Группа из одних радужных блоков</translation>
    </message>
    <message>
        <source>Connected rainbows are removed without a coloured block among them. A group needs at least one coloured block.</source>
        <translation>Связанные радужные блоки удаляются, хотя среди них нет цветного. В группе должен быть хотя бы один цветной блок.</translation>
    </message>
    <message>
        <source>One block makes a group</source>
        <translation>Группа из одного блока</translation>
    </message>
    <message>
        <source>A lone coloured block is removed for a point. A group needs at least two blocks.</source>
        <translation>Одиночный цветной блок удаляется и приносит очко. В группе должно быть не меньше двух блоков.</translation>
    </message>
    <message>
        <source>Rainbows do not break ties</source>
        <translation>Радужные не учтены при равенстве</translation>
    </message>
    <message>
        <source>The smallest anchor wins ties</source>
        <translation>При равенстве побеждает меньший опорный блок</translation>
    </message>
    <message>
        <source>A tie goes to the group that is found first. It must go to the largest anchor row, and then to the largest anchor column.</source>
        <translation>При равенстве выбирается группа, найденная первой. Нужно выбирать по наибольшему номеру строки опорного блока, затем по наибольшему номеру столбца.</translation>
    </message>
    <message>
        <source>Ties compare columns first</source>
        <translation>Сначала сравниваются столбцы</translation>
    </message>
    <message>
        <source>Black blocks fall</source>
        <translation>Чёрные блоки падают</translation>
    </message>
    <message>
        <source>Blocks fall through black</source>
        <translation>Блоки падают сквозь чёрные</translation>
    </message>
    <message>
        <source>Blocks fall only one cell</source>
        <translation>Блоки падают лишь на одну клетку</translation>
    </message>
    <message>
        <source>Rainbows do not fall</source>
        <translation>Радужные блоки не падают</translation>
    </message>
    <message>
        <source>Rainbows hang in the air as black blocks do. They must fall: look for “&gt; 0” where “&gt;= 0” is meant.</source>
        <translation>Радужные блоки висят в воздухе, как чёрные. Они должны падать: поищите «&gt; 0» там, где нужно «&gt;= 0».</translation>
    </message>
    <message>
        <source>The board turns clockwise</source>
        <translation>Поворот по часовой стрелке</translation>
    </message>
    <message>
        <source>No fall before the turn</source>
        <translation>Нет падения до поворота</translation>
    </message>
    <message>
        <source>No fall after the turn</source>
        <translation>Нет падения после поворота</translation>
    </message>
    <message>
        <source>Choose</source>
        <comment>phase</comment>
        <translation>Выбор</translation>
    </message>
    <message>
        <source>Remove</source>
        <comment>phase</comment>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Fall</source>
        <comment>phase</comment>
        <translation>Падение</translation>
    </message>
    <message>
        <source>Turn</source>
        <comment>phase</comment>
        <translation>Поворот</translation>
    </message>
    <message>
        <source>Fall again</source>
        <comment>phase</comment>
        <translation>Падение 2</translation>
    </message>
    <message>
        <source>Choose the group</source>
        <translation>Выбор группы</translation>
    </message>
    <message>
        <source>Remove the group</source>
        <translation>Удаление группы</translation>
    </message>
    <message>
        <source>Blocks fall</source>
        <translation>Падение блоков</translation>
    </message>
    <message>
        <source>Turn 90° counter-clockwise</source>
        <translation>Поворот на 90° против часовой стрелки</translation>
    </message>
    <message>
        <source>Blocks fall again</source>
        <translation>Второе падение блоков</translation>
    </message>
    <message>
        <source>rainbows alone, size %1, anchor at %2</source>
        <translation>только радужные, размер %1, опорный блок: %2</translation>
    </message>
    <message numerus="yes">
        <source>colour %1, size %2, %n rainbow(s), anchor at %3</source>
        <translation>
            <numerusform>цвет %1, размер %2, %n радужный, опорный блок: %3</numerusform>
            <numerusform>цвет %1, размер %2, %n радужных, опорный блок: %3</numerusform>
            <numerusform>цвет %1, размер %2, %n радужных, опорный блок: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>No group is left.</source>
        <translation>Групп не осталось.</translation>
    </message>
    <message>
        <source>%1 is the right score.</source>
        <translation>%1 — верный счёт.</translation>
    </message>
    <message>
        <source>The right score is %1. None of the known mistakes gives %2.</source>
        <translation>Верный счёт — %1. Ни одна из известных ошибок не даёт %2.</translation>
    </message>
    <message numerus="yes">
        <source>The right score is %1. Found %n known mistake(s) giving %2.</source>
        <translation>
            <numerusform>Верный счёт — %1. Найдена %n известная ошибка, дающая %2.</numerusform>
            <numerusform>Верный счёт — %1. Найдены %n известные ошибки, дающие %2.</numerusform>
            <numerusform>Верный счёт — %1. Найдено %n известных ошибок, дающих %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>In step %1 the correct game is over, but the game with this mistake removes another group (%2).</source>
        <translation>На шаге %1 верная игра окончена, но игра с ошибкой удаляет ещё одну группу (%2).</translation>
    </message>
    <message>
        <source>In step %1 the game with this mistake is over, although a group is left (%2).</source>
        <translation>На шаге %1 игра с ошибкой окончена, но ещё осталась группа (%2).</translation>
    </message>
    <message>
        <source>In step %1 the correct game removes one group (%2), and the game with this mistake removes another (%3).</source>
        <translation>На шаге %1 верная игра удаляет одну группу (%2), а игра с ошибкой — другую (%3).</translation>
    </message>
    <message>
        <source>“%1” is not a block; if your program prints it for an empty cell, enter it as the value for empty cells</source>
        <translation>«%1» — не блок; если это пустая клетка, введите это значение в поле «Пустая клетка»</translation>
    </message>
    <message numerus="yes">
        <source>expected a row of %n block(s)</source>
        <translation>
            <numerusform>ожидается строка из %n блока</numerusform>
            <numerusform>ожидается строка из %n блоков</numerusform>
            <numerusform>ожидается строка из %n блоков</numerusform>
        </translation>
    </message>
    <message>
        <source>the last board has too few rows; expected %1</source>
        <translation>в последнем поле слишком мало строк; ожидается %1</translation>
    </message>
    <message>
        <source>there is no board here; expected %1 rows of %1 numbers</source>
        <translation>здесь нет поля; ожидается таблица чисел %1 × %1</translation>
    </message>
    <message>
        <source>Choose the group: %1</source>
        <translation>Выбор группы: %1</translation>
    </message>
    <message>
        <source>Remove it: +%1, score %2</source>
        <translation>Удаление: +%1, счёт %2</translation>
    </message>
    <message>
        <source>Step %1. %2</source>
        <translation>Шаг %1. %2</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Final score</source>
        <translation>Итоговый счёт</translation>
    </message>
    <message>
        <source>the export was cancelled</source>
        <translation>экспорт отменён</translation>
    </message>
    <message>
        <source>This is not a recovery file.</source>
        <translation>Это не файл восстановления.</translation>
    </message>
    <message>
        <source>A newer Gridwright wrote this recovery file.</source>
        <translation>Этот файл восстановления записан более новой версией Gridwright.</translation>
    </message>
    <message>
        <source>The recovery file is damaged.</source>
        <translation>Файл восстановления повреждён.</translation>
    </message>
    <message numerus="yes">
        <source>the header gives only %n row(s)</source>
        <translation>
            <numerusform>в заголовке указана только %n строка</numerusform>
            <numerusform>в заголовке указаны только %n строки</numerusform>
            <numerusform>в заголовке указано только %n строк</numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected the number of rows and the number of columns</source>
        <translation>найдено «%1»; ожидается число строк и число столбцов</translation>
    </message>
    <message>
        <source>the row has blanks; expected “%1” for each empty cell</source>
        <translation>в строке есть пробелы; для каждой пустой клетки ожидается «%1»</translation>
    </message>
    <message>
        <source>“%1” is taken for a title, not a row</source>
        <translation>«%1» считается названием, а не строкой рисунка</translation>
    </message>
    <message>
        <source>the text above the picture</source>
        <translation>текст над рисунком</translation>
    </message>
    <message>
        <source>“%1” or “%2”</source>
        <translation>«%1» или «%2»</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cell(s); expected %1</source>
        <translation>
            <numerusform>в строке %n клетка; ожидается %1</numerusform>
            <numerusform>в строке %n клетки; ожидается %1</numerusform>
            <numerusform>в строке %n клеток; ожидается %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the picture ends after %n row(s); expected %1</source>
        <translation>
            <numerusform>рисунок кончается после %n строки; ожидается %1</numerusform>
            <numerusform>рисунок кончается после %n строк; ожидается %1</numerusform>
            <numerusform>рисунок кончается после %n строк; ожидается %1</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown cell “%1” in column %2; expected %3</source>
        <translation>неизвестная клетка «%1» в столбце %2; ожидается %3</translation>
    </message>
    <message numerus="yes">
        <source>found %n row clue(s); expected %1</source>
        <translation>
            <numerusform>найден %n ключ строк; ожидается %1</numerusform>
            <numerusform>найдено %n ключа строк; ожидается %1</numerusform>
            <numerusform>найдено %n ключей строк; ожидается %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>found %n column clue(s); expected %1</source>
        <translation>
            <numerusform>найден %n ключ столбцов; ожидается %1</numerusform>
            <numerusform>найдено %n ключа столбцов; ожидается %1</numerusform>
            <numerusform>найдено %n ключей столбцов; ожидается %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected only %n row clue(s)</source>
        <translation>
            <numerusform>ожидается только %n ключ строк</numerusform>
            <numerusform>ожидается только %n ключа строк</numerusform>
            <numerusform>ожидается только %n ключей строк</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>expected only %n column clue(s)</source>
        <translation>
            <numerusform>ожидается только %n ключ столбцов</numerusform>
            <numerusform>ожидается только %n ключа столбцов</numerusform>
            <numerusform>ожидается только %n ключей столбцов</numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected the length of a run, from 1</source>
        <translation>найдено «%1»; ожидается длина группы, от 1</translation>
    </message>
    <message>
        <source>the clue is longer than the limit of %1 cells</source>
        <translation>длина ключа в клетках превышает предел (%1)</translation>
    </message>
    <message>
        <source>found “%1”; expected an ink&apos;s letter, from a to z</source>
        <translation>найдено «%1»; ожидается буква цвета, от a до z</translation>
    </message>
    <message>
        <source>1, x, #, 0 or nothing</source>
        <translation>1, x, #, 0 или ничего</translation>
    </message>
    <message>
        <source>a blank line is read as a row of empty cells</source>
        <translation>пустая строка прочитана как строка пустых клеток</translation>
    </message>
    <message>
        <source>the file holds no puzzle</source>
        <translation>в файле нет кроссворда</translation>
    </message>
    <message>
        <source>the puzzle has neither clues nor a picture</source>
        <translation>у кроссворда нет ни ключей, ни рисунка</translation>
    </message>
    <message>
        <source>the picture disagrees with the clues, so the clues are used</source>
        <translation>рисунок не соответствует ключам, поэтому используются ключи</translation>
    </message>
    <message>
        <source>the picture is ignored and the clues are used: %1</source>
        <translation>рисунок пропущен, используются ключи: %1</translation>
    </message>
    <message>
        <source>the picture that could not be read</source>
        <translation>рисунок, который не удалось прочитать</translation>
    </message>
    <message>
        <source>the puzzle is complete, so the rest of the file is ignored</source>
        <translation>кроссворд прочитан полностью, остаток файла пропущен</translation>
    </message>
    <message>
        <source>what follows the puzzle in the file</source>
        <translation>содержимое файла после кроссворда</translation>
    </message>
    <message>
        <source>the comments in the file</source>
        <translation>комментарии в файле</translation>
    </message>
    <message>
        <source>the size is %1 wide and %2 high; expected at least 1 × 1</source>
        <translation>ширина %1, высота %2; ожидается размер не меньше 1 × 1</translation>
    </message>
    <message>
        <source>the puzzle is larger than the limit of %1 × %1 cells</source>
        <translation>размер кроссворда превышает предел (%1 × %1)</translation>
    </message>
    <message>
        <source>the puzzle has more properties than the limit of %1</source>
        <translation>число свойств кроссворда превышает предел (%1)</translation>
    </message>
    <message>
        <source>these clues appear twice in the file</source>
        <translation>эти ключи заданы в файле дважды</translation>
    </message>
    <message>
        <source>clues of hidden length (blots) are not supported</source>
        <translation>ключи со скрытой длиной (кляксы) не поддерживаются</translation>
    </message>
    <message>
        <source>this is a triddler, which has triangular cells; only square cells are supported</source>
        <translation>это триддлер с треугольными клетками; поддерживаются только квадратные</translation>
    </message>
    <message>
        <source>the set has more puzzles than the limit of %1</source>
        <translation>число кроссвордов в наборе превышает предел (%1)</translation>
    </message>
    <message>
        <source>the set has more cells than the limit of %1</source>
        <translation>число клеток в наборе превышает предел (%1)</translation>
    </message>
    <message>
        <source>webpbn XML</source>
        <translation>webpbn XML</translation>
    </message>
    <message>
        <source>Judge text</source>
        <translation>Текст в формате задачи</translation>
    </message>
    <message>
        <source>Simpson nonogram</source>
        <translation>Кроссворд Simpson</translation>
    </message>
    <message>
        <source>Simpson nonogram pack</source>
        <translation>Набор кроссвордов Simpson</translation>
    </message>
    <message>
        <source>Olšák grid</source>
        <translation>Сетка Olšák</translation>
    </message>
    <message>
        <source>NIN clues</source>
        <translation>Ключи NIN</translation>
    </message>
    <message>
        <source>MK clues</source>
        <translation>Ключи MK</translation>
    </message>
    <message>
        <source>CWD clues</source>
        <translation>Ключи CWD</translation>
    </message>
    <message>
        <source>PBM bitmap</source>
        <translation>Растр PBM</translation>
    </message>
    <message>
        <source>CSV grid</source>
        <translation>Сетка CSV</translation>
    </message>
    <message>
        <source>TSV grid</source>
        <translation>Сетка TSV</translation>
    </message>
    <message>
        <source>puzz.link URL</source>
        <translation>Ссылка puzz.link</translation>
    </message>
    <message>
        <source>Tatham Pattern ID</source>
        <translation>ID игры Tatham Pattern</translation>
    </message>
    <message>
        <source>Gnonograms puzzle</source>
        <translation>Кроссворд Gnonograms</translation>
    </message>
    <message>
        <source>Picmi level set</source>
        <translation>Набор уровней Picmi</translation>
    </message>
    <message>
        <source>XPM picture</source>
        <translation>Рисунок XPM</translation>
    </message>
    <message>
        <source>Plain grid</source>
        <translation>Простая сетка</translation>
    </message>
    <message>
        <source>Judge clue output</source>
        <translation>Ключи в формате задачи</translation>
    </message>
    <message>
        <source>All puzzles</source>
        <translation>Все кроссворды</translation>
    </message>
    <message>
        <source>expected [Dimensions], with the height and the width on a line each</source>
        <translation>ожидается [Dimensions] с высотой и шириной на отдельных строках</translation>
    </message>
    <message>
        <source>the puzzle has more inks than the limit of %1</source>
        <translation>число цветов кроссворда превышает предел (%1)</translation>
    </message>
    <message>
        <source>the colour “%1” is not defined in the file</source>
        <translation>цвет «%1» не определён в файле</translation>
    </message>
    <message>
        <source>found “%1”; expected a colour in hexadecimal digits</source>
        <translation>найдено «%1»; ожидается цвет в шестнадцатеричной записи</translation>
    </message>
    <message>
        <source>found “%1”; expected the number of runs, then their lengths</source>
        <translation>найдено «%1»; ожидается число групп, затем их длины</translation>
    </message>
    <message>
        <source>expected the row clues, an empty line, then the column clues</source>
        <translation>ожидаются ключи строк, пустая строка, затем ключи столбцов</translation>
    </message>
    <message>
        <source>expected only one empty line, between the rows and the columns</source>
        <translation>ожидается только одна пустая строка, между строками и столбцами</translation>
    </message>
    <message>
        <source>found “%1”; expected a keyword such as “rows”</source>
        <translation>найдено «%1»; ожидается ключевое слово, например «rows»</translation>
    </message>
    <message>
        <source>found “%1”; expected a size, from 1</source>
        <translation>найдено «%1»; ожидается размер, от 1</translation>
    </message>
    <message>
        <source>expected a line “%1”, followed by clues</source>
        <translation>ожидается строка «%1», а за ней ключи</translation>
    </message>
    <message>
        <source>a file with a “goal” but no clues needs “width” and “height”</source>
        <translation>в файле с «goal», но без ключей нужны «width» и «height»</translation>
    </message>
    <message numerus="yes">
        <source>the goal has %n cell(s); expected %1</source>
        <translation>
            <numerusform>в goal %n клетка; ожидается %1</numerusform>
            <numerusform>в goal %n клетки; ожидается %1</numerusform>
            <numerusform>в goal %n клеток; ожидается %1</numerusform>
        </translation>
    </message>
    <message>
        <source>found “%1”; expected %2</source>
        <translation>найдено «%1»; ожидается %2</translation>
    </message>
    <message>
        <source>expected a line with “#” between the rows and the columns</source>
        <translation>между строками и столбцами ожидается строка с «#»</translation>
    </message>
    <message>
        <source>there are more clues than the size allows</source>
        <translation>ключей больше, чем допускает размер</translation>
    </message>
    <message>
        <source>the width and the height</source>
        <translation>ширина и высота</translation>
    </message>
    <message>
        <source>the height and the width</source>
        <translation>высота и ширина</translation>
    </message>
    <message>
        <source>the height, and the width on the next line</source>
        <translation>высота, а на следующей строке ширина</translation>
    </message>
    <message>
        <source>found “%1”; expected a colour such as “a:a #FF0000”</source>
        <translation>найдено «%1»; ожидается цвет, например «a:a #FF0000»</translation>
    </message>
    <message>
        <source>triangle cells are not supported</source>
        <translation>треугольные клетки не поддерживаются</translation>
    </message>
    <message>
        <source>found “%1”; expected #RRGGBB or an X11 colour</source>
        <translation>найдено «%1»; ожидается #RRGGBB или цвет X11</translation>
    </message>
    <message>
        <source>expected a line that starts with “:” before the rows and before the columns</source>
        <translation>перед строками и перед столбцами ожидается строка, начинающаяся с «:»</translation>
    </message>
    <message>
        <source>expected “P1” or “P4”, the width and the height</source>
        <translation>ожидается «P1» или «P4», ширина и высота</translation>
    </message>
    <message>
        <source>found “%1”; expected an XPM file in the folder of the set</source>
        <translation>найдено «%1»; ожидается файл XPM в папке набора</translation>
    </message>
    <message>
        <source>the link is damaged at “%1”</source>
        <translation>ссылка повреждена в месте «%1»</translation>
    </message>
    <message>
        <source>the link is to a “%1” puzzle; expected a nonogram</source>
        <translation>ссылка ведёт на головоломку «%1»; ожидается японский кроссворд</translation>
    </message>
    <message>
        <source>expected a link such as %1</source>
        <translation>ожидается ссылка вида %1</translation>
    </message>
    <message>
        <source>puzz.link cannot hold a clue that has more runs than fit in its line</source>
        <translation>puzz.link не поддерживает ключи, в которых групп больше, чем помещается в линии</translation>
    </message>
    <message>
        <source>puzz.link cannot hold a run longer than %1</source>
        <translation>puzz.link не поддерживает группы длиннее %1</translation>
    </message>
    <message>
        <source>this could be “%1” or “%2”; choose with --from %3 or --from %4, or by the extension</source>
        <translation>это может быть «%1» или «%2»; уточните через --from %3, --from %4 или расширение файла</translation>
    </message>
    <message>
        <source>this is a board of the block game; expected a nonogram</source>
        <translation>это поле игры в блоки; ожидается японский кроссворд</translation>
    </message>
    <message>
        <source>this is not a text file; expected a puzzle</source>
        <translation>это не текстовый файл; ожидается кроссворд</translation>
    </message>
    <message>
        <source>puzzle %1 is left out: %2</source>
        <translation>кроссворд %1 пропущен: %2</translation>
    </message>
    <message>
        <source>the file is empty; expected a puzzle</source>
        <translation>файл пуст; ожидается кроссворд</translation>
    </message>
    <message>
        <source>expected a game ID such as %1</source>
        <translation>ожидается ID игры вида %1</translation>
    </message>
    <message>
        <source>this is a random seed, which holds no clues; in Pattern, copy the game ID instead</source>
        <translation>это зерно генератора, в нём нет ключей; скопируйте в Pattern ID игры</translation>
    </message>
    <message numerus="yes">
        <source>the ID has %n clue(s); expected %1</source>
        <translation>
            <numerusform>в ID %n ключ; ожидается %1</numerusform>
            <numerusform>в ID %n ключа; ожидается %1</numerusform>
            <numerusform>в ID %n ключей; ожидается %1</numerusform>
        </translation>
    </message>
    <message>
        <source>expected each row of the picture between two “|”</source>
        <translation>каждая строка рисунка должна стоять между двумя «|»</translation>
    </message>
    <message>
        <source>Gridwright&apos;s extra data in the file (&lt;?gridwright …?&gt;) is damaged, so it is ignored</source>
        <translation>дополнительные данные Gridwright в файле (&lt;?gridwright …?&gt;) повреждены и пропущены</translation>
    </message>
    <message>
        <source>Gridwright&apos;s extra data, which is damaged</source>
        <translation>повреждённые дополнительные данные Gridwright</translation>
    </message>
    <message>
        <source>data added by a newer version of Gridwright</source>
        <translation>данные более новой версии Gridwright</translation>
    </message>
    <message>
        <source>puzzles of the type “%1” are not supported</source>
        <translation>головоломки типа «%1» не поддерживаются</translation>
    </message>
    <message>
        <source>the XML element “%1”</source>
        <translation>элемент XML «%1»</translation>
    </message>
    <message>
        <source>found “%1”; expected clues of the type “rows” or “columns”</source>
        <translation>найдено «%1»; ожидаются ключи типа «rows» или «columns»</translation>
    </message>
    <message>
        <source>a run has the colour of the background</source>
        <translation>цвет группы совпадает с цветом фона</translation>
    </message>
    <message>
        <source>the other solutions in the file</source>
        <translation>другие решения в файле</translation>
    </message>
    <message>
        <source>the puzzle has clues only for its rows or only for its columns</source>
        <translation>у кроссворда есть ключи только для строк или только для столбцов</translation>
    </message>
    <message>
        <source>a character that stands for one of the file&apos;s colours</source>
        <translation>символ одного из цветов файла</translation>
    </message>
    <message>
        <source>the XML starts with &lt;%1&gt;; expected &lt;puzzleset&gt;</source>
        <translation>XML начинается с &lt;%1&gt;; ожидается &lt;puzzleset&gt;</translation>
    </message>
    <message>
        <source>the format “%1” can be read, but not written</source>
        <translation>формат «%1» доступен только для чтения</translation>
    </message>
    <message>
        <source>the format “%1” needs the picture, and there are only clues</source>
        <translation>для формата «%1» нужен рисунок, а есть только ключи</translation>
    </message>
    <message>
        <source>the file would be larger than the limit of %1 MiB, and could not be opened again</source>
        <translation>размер файла превысил бы предел в %1 МиБ, и его нельзя было бы открыть</translation>
    </message>
    <message>
        <source>the colours (all inks become black)</source>
        <translation>цвета (все станут чёрными)</translation>
    </message>
    <message>
        <source>the palette (only black remains)</source>
        <translation>палитра (останется только чёрный)</translation>
    </message>
    <message>
        <source>the colour of the background</source>
        <translation>цвет фона</translation>
    </message>
    <message>
        <source>the title</source>
        <translation>название</translation>
    </message>
    <message>
        <source>the author</source>
        <translation>автор</translation>
    </message>
    <message>
        <source>the copyright</source>
        <translation>авторские права</translation>
    </message>
    <message>
        <source>the licence</source>
        <translation>лицензия</translation>
    </message>
    <message>
        <source>the description</source>
        <translation>описание</translation>
    </message>
    <message>
        <source>the property “%1”</source>
        <translation>свойство «%1»</translation>
    </message>
    <message>
        <source>the format “%1” holds one puzzle, and there are %2</source>
        <translation>формат «%1» вмещает один кроссворд, а их %2</translation>
    </message>
    <message>
        <source>the picture (only its clues are saved)</source>
        <translation>рисунок (сохранятся только его ключи)</translation>
    </message>
    <message>
        <source>the picture that disagrees with the clues</source>
        <translation>рисунок, не соответствующий ключам</translation>
    </message>
    <message>
        <source>which cells are locked</source>
        <translation>закрепление клеток</translation>
    </message>
    <message>
        <source>the entity “&amp;%1;” is unknown; external and nested entities are never expanded</source>
        <translation>сущность «&amp;%1;» неизвестна; внешние и вложенные сущности не раскрываются</translation>
    </message>
    <message>
        <source>entities expand to more characters than the limit of %1</source>
        <translation>число символов после раскрытия сущностей превышает предел (%1)</translation>
    </message>
    <message>
        <source>the XML is nested deeper than the limit of %1 levels</source>
        <translation>глубина вложенности XML превышает предел (%1)</translation>
    </message>
    <message>
        <source>the XML is damaged: %1</source>
        <translation>XML повреждён: %1</translation>
    </message>
    <message>
        <source>expected the width, the height, the colours and the characters per pixel</source>
        <translation>ожидаются ширина, высота, число цветов и число символов на пиксель</translation>
    </message>
    <message>
        <source>Very easy</source>
        <translation>Очень легко</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Легко</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Средне</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Сложно</translation>
    </message>
    <message>
        <source>Very hard</source>
        <translation>Очень сложно</translation>
    </message>
    <message>
        <source>%1 (%2 of 5)</source>
        <translation>%1 (%2 из 5)</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>пусто</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>There is a mistake in row %1.</source>
        <translation>В строке %1 есть ошибка.</translation>
    </message>
    <message>
        <source>There is a mistake in column %1.</source>
        <translation>В столбце %1 есть ошибка.</translation>
    </message>
    <message>
        <source>Its clue no longer fits around your marks.</source>
        <translation>Ключ этой линии уже не согласуется с вашими отметками.</translation>
    </message>
    <message>
        <source>Its own clue still fits, but with these marks the other clues cannot all be met.</source>
        <translation>Ключ этой линии ещё выполним, но с такими отметками нельзя выполнить все остальные.</translation>
    </message>
    <message>
        <source>Clear cell %1.</source>
        <translation>Очистите клетку %1.</translation>
    </message>
    <message>
        <source>Clear cells %1.</source>
        <translation>Очистите клетки %1.</translation>
    </message>
    <message>
        <source>The puzzle is solved.</source>
        <translation>Кроссворд решён.</translation>
    </message>
    <message>
        <source>You have to guess now. The clues have more than one solution, and any of them counts.</source>
        <translation>Остаётся только угадывать. Решений несколько, и подойдёт любое.</translation>
    </message>
    <message>
        <source>You have to guess now: no row or column decides another cell, and neither does testing a single cell. Try a cell, and undo if it leads nowhere.</source>
        <translation>Остаётся только угадывать: ни одна линия и ни одно предположение не определяют новых клеток. Попробуйте отметить клетку, а если зайдёте в тупик, отмените ход.</translation>
    </message>
    <message>
        <source>No solution has all of your marks. Undo your latest guess.</source>
        <translation>Ни одно решение не содержит всех ваших отметок. Отмените последнюю догадку.</translation>
    </message>
    <message>
        <source>The search for a hint was stopped.</source>
        <translation>Поиск подсказки остановлен.</translation>
    </message>
    <message>
        <source>First rule out some inks.</source>
        <translation>Сначала исключите некоторые цвета.</translation>
    </message>
    <message>
        <source>Look at row %1.</source>
        <translation>Посмотрите на строку %1.</translation>
    </message>
    <message>
        <source>Look at column %1.</source>
        <translation>Посмотрите на столбец %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No line settles a cell on its own. Try an assumption at row %1, column %2.</source>
        <translation>Ни одна линия сама по себе не определяет клеток. Сделайте предположение о клетке в строке %1, столбце %2.</translation>
    </message>
    <message>
        <source>Cross out row %1, column %2.</source>
        <translation>Зачеркните клетку в строке %1, столбце %2.</translation>
    </message>
    <message>
        <source>Fill row %1, column %2.</source>
        <translation>Закрасьте клетку в строке %1, столбце %2.</translation>
    </message>
    <message>
        <source>Now the clue of row %1 cannot fit, so the assumption is wrong.</source>
        <translation>Теперь ключ строки %1 невыполним, значит, предположение неверно.</translation>
    </message>
    <message>
        <source>Now the clue of column %1 cannot fit, so the assumption is wrong.</source>
        <translation>Теперь ключ столбца %1 невыполним, значит, предположение неверно.</translation>
    </message>
    <message>
        <source>So row %1, column %2 can only be %3.</source>
        <translation>Значит, в строке %1, столбце %2 возможно только: %3.</translation>
    </message>
    <message>
        <source>Row %1, column %2 gets the same value in every case, so that value is certain.</source>
        <translation>Во всех случаях клетка в строке %1, столбце %2 получается одной и той же, значит, она определена.</translation>
    </message>
    <message>
        <source>Cell %1 can only be %2.</source>
        <translation>В клетке %1 возможно только: %2.</translation>
    </message>
    <message>
        <source>Cells %1 can only be %2.</source>
        <translation>В клетках %1 возможно только: %2.</translation>
    </message>
    <message>
        <source>Cell %1 must be empty.</source>
        <translation>Клетка %1 должна быть пустой.</translation>
    </message>
    <message>
        <source>Cells %1 must be empty.</source>
        <translation>Клетки %1 должны быть пустыми.</translation>
    </message>
    <message>
        <source>Cell %1 must be filled.</source>
        <translation>Клетка %1 должна быть закрашена.</translation>
    </message>
    <message>
        <source>Cells %1 must be filled.</source>
        <translation>Клетки %1 должны быть закрашены.</translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 is empty.</source>
        <translation>Предположим, клетка в строке %1, столбце %2 пуста.</translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 is filled.</source>
        <translation>Предположим, клетка в строке %1, столбце %2 закрашена.</translation>
    </message>
    <message>
        <source>Cross out cell %1.</source>
        <translation>Зачеркните клетку %1.</translation>
    </message>
    <message>
        <source>Cross out cells %1.</source>
        <translation>Зачеркните клетки %1.</translation>
    </message>
    <message>
        <source>Fill cell %1.</source>
        <translation>Закрасьте клетку %1.</translation>
    </message>
    <message>
        <source>Fill cells %1.</source>
        <translation>Закрасьте клетки %1.</translation>
    </message>
    <message>
        <source>The rest needs guessing: no row or column decides another cell, and neither does testing a single cell. Cells still open: %1.</source>
        <translation>Остаётся только угадывать: ни одна линия и ни одно предположение не определяют новых клеток. Нерешённых клеток: %1.</translation>
    </message>
    <message>
        <source>The clues contradict each other, so the puzzle has no solution.</source>
        <translation>Ключи противоречат друг другу, поэтому решения нет.</translation>
    </message>
    <message>
        <source>Time ran out. Cells still open: %1.</source>
        <translation>Время истекло. Нерешённых клеток: %1.</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Строка %1</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Столбец %1</translation>
    </message>
    <message>
        <source>Full or empty line</source>
        <translation>Полная или пустая линия</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Перекрытие</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>Край</translation>
    </message>
    <message>
        <source>Gap too small</source>
        <translation>Узкий промежуток</translation>
    </message>
    <message>
        <source>Line logic</source>
        <translation>Логика линий</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Предположение</translation>
    </message>
    <message>
        <source>No other ink can touch it there.</source>
        <translation>Другой цвет примыкать к нему здесь не может.</translation>
    </message>
    <message>
        <source>It has no runs, so all of it stays empty.</source>
        <translation>В линии нет групп, поэтому вся она пуста.</translation>
    </message>
    <message>
        <source>The %1 takes up all the room there is.</source>
        <translation>Группа %1 занимает всё доступное место.</translation>
    </message>
    <message>
        <source>The runs and the spaces they need add up to %1, which is all the room there is, so they fit only one way.</source>
        <translation>Группы с обязательными промежутками дают в сумме %1, то есть всё доступное место, поэтому размещаются лишь одним способом.</translation>
    </message>
    <message>
        <source>All of its runs are in place, so the rest stays empty.</source>
        <translation>Все группы линии на месте, поэтому остальные клетки пусты.</translation>
    </message>
    <message>
        <source>The block at %1 can only be part of the %2.</source>
        <translation>Отрезок в позиции %1 может быть только частью группы %2.</translation>
    </message>
    <message>
        <source>Counting from one end of the line, the %2 is the first unfinished run. It does not fit before the block at %1, so that block is part of it.</source>
        <translation>Группа %2 — первая незавершённая от одного из краёв линии. Перед отрезком в позиции %1 она не помещается, поэтому отрезок входит в неё.</translation>
    </message>
    <message>
        <source>The block at %1 is as long as any run that can lie there, so it cannot grow.</source>
        <translation>Отрезок в позиции %1 не короче любой возможной здесь группы, поэтому расти не может.</translation>
    </message>
    <message>
        <source>The block at %1 is the whole of the %2, so it cannot grow.</source>
        <translation>Отрезок в позиции %1 — это вся группа %2, поэтому расти он не может.</translation>
    </message>
    <message>
        <source>The gap at %1 is too small: the shortest run that could go there is %2 long.</source>
        <translation>Промежуток в позиции %1 слишком мал: длина самой короткой возможной здесь группы — %2.</translation>
    </message>
    <message>
        <source>Joining the block at %1 to its neighbour would make a block of %2, longer than any run that can lie there.</source>
        <translation>Если соединить отрезок в позиции %1 с соседним, выйдет отрезок длиной %2, а это больше любой возможной здесь группы.</translation>
    </message>
    <message>
        <source>Any run that can cover the block at %1 is at least %2 long. There is too little room on one side, so the block must extend to the other side.</source>
        <translation>Любая группа, способная накрыть отрезок в позиции %1, имеет длину не меньше %2. С одной стороны места мало, поэтому она продолжается в другую.</translation>
    </message>
    <message>
        <source>The filled cells must be covered too, which leaves the %1 less room.</source>
        <translation>Закрашенные клетки тоже нужно накрыть, поэтому для группы %1 остаётся меньше места.</translation>
    </message>
    <message>
        <source>The rest of the line leaves the %1 only one place: %2.</source>
        <translation>Остальная часть линии оставляет группе %1 лишь одно место: %2.</translation>
    </message>
    <message>
        <source>Furthest left, the %1 lies at %2; furthest right, at %3. Wherever it lies, it covers what these two places share.</source>
        <translation>В крайнем левом положении группа %1 занимает %2, в крайнем правом — %3. Где бы она ни стояла, общие клетки этих положений закрашены.</translation>
    </message>
    <message>
        <source>At its highest, the %1 lies at %2; at its lowest, at %3. Wherever it lies, it covers what these two places share.</source>
        <translation>В крайнем верхнем положении группа %1 занимает %2, в крайнем нижнем — %3. Где бы она ни стояла, общие клетки этих положений закрашены.</translation>
    </message>
    <message>
        <source>Try filling cell %1: however the runs are placed, the clue no longer fits.</source>
        <translation>Попробуйте закрасить клетку %1: как ни размещай группы, ключ невыполним.</translation>
    </message>
    <message>
        <source>Try each ink in cell %1, and a cross: only one of them lets the clue fit.</source>
        <translation>Попробуйте в клетке %1 каждый цвет и крестик: ключ выполним лишь в одном случае.</translation>
    </message>
    <message>
        <source>Try a cross in cell %1: however the runs are placed, the clue no longer fits.</source>
        <translation>Попробуйте зачеркнуть клетку %1: как ни размещай группы, ключ невыполним.</translation>
    </message>
    <message>
        <source>Test the other open cells in the same way.</source>
        <translation>Так же проверьте остальные нерешённые клетки.</translation>
    </message>
    <message>
        <source>The %1 is in place at %2.</source>
        <translation>Группа %1 уже стоит в позиции %2.</translation>
    </message>
    <message>
        <source>The %1 must cover the block at %2, so it ends at cell %3 at the latest.</source>
        <translation>Группа %1 должна накрыть отрезок в позиции %2, поэтому кончается не дальше клетки %3.</translation>
    </message>
    <message>
        <source>The %1 must cover the block at %2, so it starts at cell %3 at the earliest.</source>
        <translation>Группа %1 должна накрыть отрезок в позиции %2, поэтому начинается не раньше клетки %3.</translation>
    </message>
    <message>
        <source>The %1 ends at cell %2 at the latest.</source>
        <translation>Группа %1 кончается не дальше клетки %2.</translation>
    </message>
    <message>
        <source>The %1 starts at cell %2 at the earliest.</source>
        <translation>Группа %1 начинается не раньше клетки %2.</translation>
    </message>
    <message>
        <source>No run lies between the two.</source>
        <translation>Между ними групп нет.</translation>
    </message>
    <message>
        <source>No run comes before it.</source>
        <translation>Перед ней групп нет.</translation>
    </message>
    <message>
        <source>No run comes after it.</source>
        <translation>После неё групп нет.</translation>
    </message>
    <message>
        <source>%1 (run %2 of the clue)</source>
        <extracomment>Tells apart equal numbers in one clue: &quot;the 2 (run 3 of the clue)&quot; is its third number.</extracomment>
        <translation>%1 (№ %2 в ключе)</translation>
    </message>
    <message>
        <source>the image has %1 × %2 pixels; the limit is %3 megapixels</source>
        <translation>размер изображения в пикселях — %1 × %2; предел — %3 Мпикс</translation>
    </message>
    <message>
        <source>this is not an image; expected one of: %1</source>
        <translation>это не изображение; ожидается один из форматов: %1</translation>
    </message>
    <message>
        <source>stopped before the image was read</source>
        <translation>чтение изображения остановлено</translation>
    </message>
    <message>
        <source>the %1 image is damaged, cut short, or of an unsupported kind</source>
        <translation>изображение %1 повреждено, обрезано или не поддерживается</translation>
    </message>
    <message>
        <source>the image is empty</source>
        <translation>изображение пусто</translation>
    </message>
    <message>
        <source>the test was cancelled</source>
        <translation>проверка отменена</translation>
    </message>
    <message>
        <source>Input %1 failed. Looking for a smaller one…</source>
        <translation>Тест %1 не пройден. Поиск теста поменьше…</translation>
    </message>
    <message>
        <source>Trying input %1 of %2…</source>
        <translation>Тест %1 из %2…</translation>
    </message>
    <message>
        <source>“%1” is source code, not a program; put its interpreter first, as in: %2 %1</source>
        <translation>«%1» — исходный код, а не программа; укажите перед ним интерпретатор, например: %2 %1</translation>
    </message>
    <message>
        <source>“%1” is source code, not a program; compile it and use the result</source>
        <translation>«%1» — исходный код, а не программа; скомпилируйте его и укажите результат</translation>
    </message>
    <message>
        <source>no program was given</source>
        <translation>программа не указана</translation>
    </message>
    <message>
        <source>the folder “%1” does not exist</source>
        <translation>папка «%1» не существует</translation>
    </message>
    <message>
        <source>the program “%1” was not found</source>
        <translation>программа «%1» не найдена</translation>
    </message>
    <message>
        <source>“%1” is a folder, not a program</source>
        <translation>«%1» — папка, а не программа</translation>
    </message>
    <message>
        <source>“%1” is not an executable file</source>
        <translation>«%1» — не исполняемый файл</translation>
    </message>
    <message>
        <source>“%1” is not on the PATH; for the file in this folder, write ./%1</source>
        <translation>«%1» нет в PATH; для файла в этой папке напишите ./%1</translation>
    </message>
    <message>
        <source>cannot start “%1”: %2</source>
        <translation>не удаётся запустить «%1»: %2</translation>
    </message>
    <message>
        <source>The program crashed: it ended with exit code %1.</source>
        <translation>Сбой программы: она завершилась с кодом %1.</translation>
    </message>
    <message>
        <source>The program crashed with a segmentation fault: look for a bad index or endless recursion.</source>
        <translation>Сбой программы, ошибка сегментации: ищите неверный индекс или бесконечную рекурсию.</translation>
    </message>
    <message>
        <source>The program crashed: it aborted, as after a failed assertion or an uncaught exception.</source>
        <translation>Сбой программы: она прервана, как при нарушенном assert или необработанном исключении.</translation>
    </message>
    <message>
        <source>The program crashed: the system ended it with code %1.</source>
        <translation>Сбой программы: система завершила её с кодом %1.</translation>
    </message>
    <message numerus="yes">
        <source>Passed: the program was right on %n input(s).</source>
        <translation>
            <numerusform>Успешно: программа прошла %n тест.</numerusform>
            <numerusform>Успешно: программа прошла %n теста.</numerusform>
            <numerusform>Успешно: программа прошла %n тестов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Wrong answer: the program printed nothing.</source>
        <translation>Неверный ответ: программа ничего не вывела.</translation>
    </message>
    <message>
        <source>Wrong answer. This is the smallest input found on which the program fails.</source>
        <translation>Неверный ответ. Это наименьший из найденных тестов, на котором программа ошибается.</translation>
    </message>
    <message>
        <source>The program did not finish within the time limit of %1 s.</source>
        <translation>Программа не уложилась в ограничение времени (%1 с).</translation>
    </message>
    <message>
        <source>The program printed more than %1 MiB and was stopped.</source>
        <translation>Программа вывела больше %1 МиБ и была остановлена.</translation>
    </message>
    <message numerus="yes">
        <source>The program’s answers on all boards tried fit %n known mistake(s).</source>
        <translation>
            <numerusform>Ответы программы на всех проверенных полях соответствуют %n известной ошибке.</numerusform>
            <numerusform>Ответы программы на всех проверенных полях соответствуют %n известным ошибкам.</numerusform>
            <numerusform>Ответы программы на всех проверенных полях соответствуют %n известным ошибкам.</numerusform>
        </translation>
    </message>
    <message>
        <source>this is not a progress file</source>
        <translation>это не файл с ходом решения</translation>
    </message>
    <message>
        <source>the file was written by a newer version of Gridwright</source>
        <translation>файл записан более новой версией Gridwright</translation>
    </message>
    <message>
        <source>the marks do not fit the puzzle</source>
        <translation>отметки не подходят к кроссворду</translation>
    </message>
    <message>
        <source>cannot remove the file: %1</source>
        <translation>не удаётся удалить файл: %1</translation>
    </message>
    <message>
        <source>No solution was found.</source>
        <translation>Решение не найдено.</translation>
    </message>
    <message>
        <source>Sheet %1 across, %2 down</source>
        <translation>Лист %1 по горизонтали, %2 по вертикали</translation>
    </message>
    <message>
        <source>Nonogram</source>
        <translation>Японский кроссворд</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>автор: %1</translation>
    </message>
    <message>
        <source>Solution on page %1</source>
        <translation>Ответ на странице %1</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>black</source>
        <translation>чёрный</translation>
    </message>
    <message>
        <source>grey</source>
        <translation>серый</translation>
    </message>
    <message>
        <source>light grey</source>
        <translation>светло-серый</translation>
    </message>
    <message>
        <source>white</source>
        <translation>белый</translation>
    </message>
    <message>
        <source>dark red</source>
        <translation>тёмно-красный</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>розовый</translation>
    </message>
    <message>
        <source>red</source>
        <translation>красный</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>коричневый</translation>
    </message>
    <message>
        <source>beige</source>
        <translation>бежевый</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>оранжевый</translation>
    </message>
    <message>
        <source>olive</source>
        <translation>оливковый</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>жёлтый</translation>
    </message>
    <message>
        <source>dark green</source>
        <translation>тёмно-зелёный</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>светло-зелёный</translation>
    </message>
    <message>
        <source>green</source>
        <translation>зелёный</translation>
    </message>
    <message>
        <source>turquoise</source>
        <translation>бирюзовый</translation>
    </message>
    <message>
        <source>dark blue</source>
        <translation>тёмно-синий</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>голубой</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>синий</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>фиолетовый</translation>
    </message>
    <message>
        <source>stopped before all pages were done</source>
        <translation>остановлено, готовы не все страницы</translation>
    </message>
    <message>
        <source>one image holds at most %1 pages, and these are %2; use PDF</source>
        <translation>предел страниц в одном изображении — %1, а их %2; используйте PDF</translation>
    </message>
    <message>
        <source>there is not enough memory for the image</source>
        <translation>недостаточно памяти для изображения</translation>
    </message>
    <message>
        <source>there is no page %1</source>
        <translation>страницы %1 нет</translation>
    </message>
    <message>
        <source>printing could not be started</source>
        <translation>не удалось начать печать</translation>
    </message>
    <message>
        <source>printing failed</source>
        <translation>ошибка печати</translation>
    </message>
    <message numerus="yes">
        <source>The clue of row %1 needs %n cell(s), but the row has only %2.</source>
        <translation>
            <numerusform>Ключу строки %1 нужна %n клетка, а в строке их только %2.</numerusform>
            <numerusform>Ключу строки %1 нужны %n клетки, а в строке их только %2.</numerusform>
            <numerusform>Ключу строки %1 нужно %n клеток, а в строке их только %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The clue of column %1 needs %n cell(s), but the column has only %2.</source>
        <translation>
            <numerusform>Ключу столбца %1 нужна %n клетка, а в столбце их только %2.</numerusform>
            <numerusform>Ключу столбца %1 нужны %n клетки, а в столбце их только %2.</numerusform>
            <numerusform>Ключу столбца %1 нужно %n клеток, а в столбце их только %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The row clues add up to %1, but the column clues to %2.</source>
        <translation>Сумма ключей строк — %1, а столбцов — %2.</translation>
    </message>
    <message>
        <source>Each clue fits its own line, but no picture fits them all.</source>
        <translation>Каждый ключ помещается в своей линии, но ни один рисунок не подходит ко всем сразу.</translation>
    </message>
    <message>
        <source>Unique by line logic</source>
        <translation>Однозначно: логика линий</translation>
    </message>
    <message>
        <source>Unique with lookahead</source>
        <translation>Однозначно: предположения</translation>
    </message>
    <message>
        <source>Unique by search</source>
        <translation>Однозначно: перебор</translation>
    </message>
    <message numerus="yes">
        <source>Ambiguous: another solution differs in %n cell(s)</source>
        <translation>
            <numerusform>Неоднозначно: другое решение отличается на %n клетку</numerusform>
            <numerusform>Неоднозначно: другое решение отличается на %n клетки</numerusform>
            <numerusform>Неоднозначно: другое решение отличается на %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>No solution: the clues contradict each other</source>
        <translation>Нет решения: ключи противоречат друг другу</translation>
    </message>
    <message>
        <source>Undecided: too large to search</source>
        <translation>Не определено: слишком велик для перебора</translation>
    </message>
    <message>
        <source>Undecided: time ran out</source>
        <translation>Не определено: время истекло</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистка</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Зачёркивание</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Закраска</translation>
    </message>
    <message>
        <source>there is no command or file %1; see gridwright --help</source>
        <translation>нет ни команды, ни файла %1; см. gridwright --help</translation>
    </message>
    <message>
        <source>its #! line names no existing program, or has a Windows line ending (CRLF)</source>
        <translation>его строка #! не указывает на программу или оканчивается переводом строки Windows (CRLF)</translation>
    </message>
    <message>
        <source>Print the deductions that solve a puzzle, easiest first, each with its reason.</source>
        <translation>Вывести шаги решения кроссворда с объяснениями, начиная с самых простых.</translation>
    </message>
    <message>
        <source>Stop after SECONDS (120 by default), and print the steps so far.</source>
        <translation>Остановиться через SECONDS секунд (по умолчанию 120) и вывести найденные шаги.</translation>
    </message>
    <message>
        <source>it has a control character</source>
        <translation>в нём есть управляющий символ</translation>
    </message>
    <message>
        <source>See which inks can go where in rows %1.</source>
        <translation>Посмотрите, где какие цвета возможны в строках %1.</translation>
    </message>
    <message>
        <source>See which inks can go where in columns %1.</source>
        <translation>Посмотрите, где какие цвета возможны в столбцах %1.</translation>
    </message>
    <message>
        <source>Try each ink at row %1, column %2, and follow the lines.</source>
        <translation>Попробуйте каждый цвет в строке %1, столбце %2 и проследите по линиям.</translation>
    </message>
    <message>
        <source>the program “%1” was not found; for “%2” with arguments, leave out the quotes</source>
        <translation>программа «%1» не найдена; чтобы запустить «%2» с аргументами, уберите кавычки</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…и ещё %n.</numerusform>
            <numerusform>…и ещё %n.</numerusform>
            <numerusform>…и ещё %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>One score can match by chance; “gridwright judge” checks many boards.</source>
        <translation>Один счёт может совпасть случайно; «gridwright judge» проверяет много полей.</translation>
    </message>
    <message>
        <source>“%1” already exists.</source>
        <translation>Файл «%1» уже существует.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Перезаписать</translation>
    </message>
    <message>
        <source>Prints a line for each row, an empty line, then a line for each column: the number of runs,
then their lengths. In colour, each length has its ink&apos;s letter after it. Two empty lines
separate one puzzle from the next.</source>
        <translation>Выводит по строке на каждую строку рисунка, пустую строку, затем по строке на каждый столбец: число групп,
затем их длины. В цвете после каждой длины стоит буква её цвета. Кроссворды разделены
двумя пустыми строками.</translation>
    </message>
    <message>
        <source>In step %1 the boards diverge in the phase “%2”, first at %3.</source>
        <translation>На шаге %1 поля расходятся в фазе «%2», впервые здесь: %3.</translation>
    </message>
    <message>
        <source>these clues are still being typed; finish them in the window</source>
        <translation>эти ключи ещё не дописаны; закончите их в окне программы</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>1 решение</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Неоднозначно</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Нет решения</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Не определено</translation>
    </message>
    <message>
        <source>this file of typed clues is damaged</source>
        <translation>этот файл с набранными ключами повреждён</translation>
    </message>
    <message>
        <source>some of the text is not valid UTF-8 and is shown as “�”; to keep it, convert the file to UTF-8 before opening it</source>
        <translation>часть текста не в кодировке UTF-8 и показана как «�»; чтобы сохранить её, перекодируйте файл в UTF-8 перед открытием</translation>
    </message>
    <message>
        <source>the text that is not valid UTF-8 (it is saved as “�”)</source>
        <translation>текст, который не в кодировке UTF-8 (он сохранится как «�»)</translation>
    </message>
    <message>
        <source>stopped before the file was read</source>
        <translation>остановлено до окончания чтения файла</translation>
    </message>
    <message>
        <source>the names of the inks</source>
        <translation>названия цветов</translation>
    </message>
    <message>
        <source>the collection’s title</source>
        <translation>название сборника</translation>
    </message>
    <message>
        <source>the collection’s author</source>
        <translation>автор сборника</translation>
    </message>
    <message>
        <source>the collection’s copyright</source>
        <translation>авторские права на сборник</translation>
    </message>
    <message>
        <source>the print settings</source>
        <translation>настройки печати</translation>
    </message>
    <message numerus="yes">
        <source>the %n puzzle(s) that could not be read</source>
        <translation>
            <numerusform>%n кроссворд, который не удалось прочитать</numerusform>
            <numerusform>%n кроссворда, которые не удалось прочитать</numerusform>
            <numerusform>%n кроссвордов, которые не удалось прочитать</numerusform>
        </translation>
    </message>
    <message>
        <source>a newer version of Gridwright saved this file; data that this version does not understand is ignored</source>
        <translation>файл сохранён более новой версией Gridwright; всё, чего эта версия не знает, пропущено</translation>
    </message>
    <message>
        <source>the format “%1” needs at least one puzzle</source>
        <translation>формату «%1» нужен хотя бы один кроссворд</translation>
    </message>
    <message>
        <source>the XML has no element within the limit of its first %1 KiB</source>
        <translation>в первых %1 КиБ XML нет ни одного элемента</translation>
    </message>
    <message>
        <source>One mark here is a guess that conflicts with your other marks.</source>
        <translation>Одна из отметок здесь — догадка, которая противоречит остальным.</translation>
    </message>
    <message>
        <source>These clues have no solution, whatever you mark. Check them for a typo.</source>
        <translation>У этих ключей нет решения, что бы вы ни отметили. Проверьте, нет ли в них опечатки.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Вставленный текст</translation>
    </message>
    <message>
        <source>New Puzzle</source>
        <translation>Новый кроссворд</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Swap the rows and the columns of what is read.</source>
        <translation>Поменять местами строки и столбцы прочитанного.</translation>
    </message>
    <message>
        <source>%1; --transpose swaps rows and columns</source>
        <translation>%1; --transpose меняет строки и столбцы местами</translation>
    </message>
    <message>
        <source>Write even if a check fails, data is lost or a different kind of file is replaced.</source>
        <translation>Записать, даже если будет заменён файл другого вида, потеряны данные или не пройдена проверка.</translation>
    </message>
    <message>
        <source>writing over the file would drop: %1; nothing was written. Write to another file, or use --force.</source>
        <translation>при перезаписи файла будет потеряно: %1; ничего не записано. Запишите в другой файл или укажите --force.</translation>
    </message>
    <message>
        <source>a single puzzle</source>
        <translation>один кроссворд</translation>
    </message>
    <message>
        <source>a set of puzzles</source>
        <translation>набор кроссвордов</translation>
    </message>
    <message>
        <source>an export from Gridwright</source>
        <translation>экспорт из Gridwright</translation>
    </message>
    <message>
        <source>a board of the block game</source>
        <translation>поле игры в блоки</translation>
    </message>
    <message>
        <source>an image from elsewhere</source>
        <translation>стороннее изображение</translation>
    </message>
    <message>
        <source>something that Gridwright cannot read</source>
        <translation>то, что Gridwright не может прочитать</translation>
    </message>
    <message>
        <source>the file holds %1, and the new content is %2; nothing was written. --force replaces it.</source>
        <translation>в файле %1, а новое содержимое — %2; ничего не записано. --force заменит файл.</translation>
    </message>
    <message>
        <source>this is an image; make a puzzle of it first, with “gridwright convert IMAGE -o PUZZLE.pbn”</source>
        <translation>это изображение; сначала сделайте из него кроссворд: «gridwright convert IMAGE -o PUZZLE.pbn»</translation>
    </message>
    <message>
        <source>the XML processing instructions for other programs</source>
        <translation>инструкции обработки XML для других программ</translation>
    </message>
    <message>
        <source>the repeated “%1” entries (only one is kept)</source>
        <translation>повторы «%1» (остаётся только один)</translation>
    </message>
    <message>
        <source>puzz.link text</source>
        <translation>Текст puzz.link</translation>
    </message>
    <message>
        <source>Picture in symbols</source>
        <translation>Рисунок из символов</translation>
    </message>
    <message>
        <source>Clue lists</source>
        <translation>Списки ключей</translation>
    </message>
    <message>
        <source>this JSON holds no puzzle; expected two lists of clues named like “rows” and “columns”, or a matrix of zeros and ones</source>
        <translation>в этом JSON нет кроссворда; ожидались два списка ключей с именами вроде «rows» и «columns» или матрица из нулей и единиц</translation>
    </message>
    <message>
        <source>the size</source>
        <translation>размер</translation>
    </message>
    <message>
        <source>the height, the width</source>
        <translation>высота, ширина</translation>
    </message>
    <message>
        <source>the width, the height</source>
        <translation>ширина, высота</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) from the bottom</source>
        <translation>
            <numerusform>%n строка снизу вверх</numerusform>
            <numerusform>%n строки снизу вверх</numerusform>
            <numerusform>%n строк снизу вверх</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n строка</numerusform>
            <numerusform>%n строки</numerusform>
            <numerusform>%n строк</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n столбец</numerusform>
            <numerusform>%n столбца</numerusform>
            <numerusform>%n столбцов</numerusform>
        </translation>
    </message>
    <message>
        <source>the file does not say which clues are the rows, and was read as %1</source>
        <translation>в файле не сказано, какие ключи относятся к строкам, и он прочитан так: %1</translation>
    </message>
    <message>
        <source>%1, with a count before each clue</source>
        <translation>%1, с числом групп перед каждым ключом</translation>
    </message>
    <message>
        <source>found “%1”; expected the lengths of runs</source>
        <translation>найдено «%1»; ожидались длины групп</translation>
    </message>
    <message>
        <source>this is a “%1” puzzle; expected a nonogram</source>
        <translation>это головоломка «%1»; ожидался японский кроссворд</translation>
    </message>
    <message>
        <source>the table of clues is too short for the size</source>
        <translation>таблица ключей слишком коротка для этого размера</translation>
    </message>
    <message>
        <source>found “%1”; expected a puzzle: lists of clues for the rows and the columns, or a picture in two symbols such as “#” and “.”</source>
        <translation>найдено «%1»; ожидался кроссворд: списки ключей для строк и столбцов или рисунок из двух символов, например «#» и «.»</translation>
    </message>
    <message>
        <source>“%1” is taken for the filled cells</source>
        <translation>«%1» принято за закрашенные клетки</translation>
    </message>
    <message>
        <source>the XML attribute “%1”</source>
        <translation>атрибут XML «%1»</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>Поменять строки и столбцы</translation>
    </message>
    <message>
        <source>Likely typo: %1</source>
        <translation>Вероятная опечатка: %1</translation>
    </message>
    <message>
        <source>Use N threads (by default, one for each processor).</source>
        <translation>Использовать N потоков (по умолчанию по одному на процессор).</translation>
    </message>
    <message numerus="yes">
        <source>Gave %n cell(s):</source>
        <translation>
            <numerusform>Открыта %n клетка:</numerusform>
            <numerusform>Открыты %n клетки:</numerusform>
            <numerusform>Открыто %n клеток:</numerusform>
        </translation>
    </message>
    <message>
        <source>the locked cells rule out every repair</source>
        <translation>закреплённые клетки исключают любое исправление</translation>
    </message>
    <message>
        <source>no repair was found in time</source>
        <translation>исправление не найдено за отведённое время</translation>
    </message>
    <message>
        <source>Nothing was written.</source>
        <translation>Ничего не записано.</translation>
    </message>
    <message>
        <source>the format “%1” cannot hold given cells; expected pbn or tatham</source>
        <translation>формат «%1» не хранит открытые клетки; ожидается pbn или tatham</translation>
    </message>
    <message>
        <source>%1; choose one with --puzzle</source>
        <translation>%1; выберите один с помощью --puzzle</translation>
    </message>
    <message>
        <source>Leave the picture as it is, and reveal a few cells to the player from the start (given cells).</source>
        <translation>Не менять рисунок, а с самого начала открыть игроку несколько клеток.</translation>
    </message>
    <message>
        <source>Strokes stay whole, and locked cells never change. A puzzle is left unchanged if its locked cells rule
out every repair or its clues have no solution (exit 1), or if no repair is found in time (exit 3).</source>
        <translation>Штрихи остаются целыми, закреплённые клетки не меняются. Кроссворд остаётся прежним, если эти клетки исключают
любое исправление или у ключей нет решения (код 1) либо исправление не найдено вовремя (код 3).</translation>
    </message>
    <message>
        <source>No repair was found.</source>
        <translation>Исправление не найдено.</translation>
    </message>
    <message>
        <source>a player’s progress</source>
        <translation>ход решения игрока</translation>
    </message>
    <message>
        <source>the file holds a player’s progress, which is ignored</source>
        <translation>в файле есть ход решения игрока; он пропущен</translation>
    </message>
    <message>
        <source>the given cells</source>
        <translation>открытые клетки</translation>
    </message>
    <message>
        <source>the given cells go past the end of the grid</source>
        <translation>открытые клетки выходят за конец сетки</translation>
    </message>
    <message>
        <source>makes a new piece</source>
        <translation>создаёт новый фрагмент</translation>
    </message>
    <message>
        <source>opens an outline</source>
        <translation>размыкает контур</translation>
    </message>
    <message>
        <source>closes a hole</source>
        <translation>закрывает отверстие</translation>
    </message>
    <message>
        <source>breaks the symmetry</source>
        <translation>нарушает симметрию</translation>
    </message>
    <message>
        <source>This repair %1. No repair was found that avoids this.</source>
        <translation>Это исправление %1. Обойтись без этого не удалось.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 should change places</source>
        <translation>Строки %1 и %2 нужно поменять местами</translation>
    </message>
    <message>
        <source>Columns %1 and %2 should change places</source>
        <translation>Столбцы %1 и %2 нужно поменять местами</translation>
    </message>
    <message>
        <source>%1: “%2” should be “%3”</source>
        <translation>%1: вместо «%2» должно быть «%3»</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Открыта заранее</translation>
    </message>
    <message>
        <source>colours such as #c03020,navy</source>
        <translation>цвета, например #c03020,navy</translation>
    </message>
    <message>
        <source>the style “%1” cannot be combined with the other options; use “%2”</source>
        <translation>стиль «%1» не сочетается с другими параметрами; подходит «%2»</translation>
    </message>
    <message>
        <source>Import an image in this style (default: the best guess).</source>
        <translation>Импортировать изображение в этом стиле (по умолчанию в самом подходящем).</translation>
    </message>
    <message>
        <source>Import an image with these among its inks, separated by commas.</source>
        <translation>Импортировать изображение, включив эти цвета (через запятую).</translation>
    </message>
    <message>
        <source>Import an image without making it line-solvable.</source>
        <translation>Импортировать изображение, не делая его решаемым логикой линий.</translation>
    </message>
    <message>
        <source>Importing %1…</source>
        <translation>Импорт %1…</translation>
    </message>
    <message>
        <source>no repair was found in time; try a smaller --size, or --no-repair</source>
        <translation>исправление не найдено вовремя; уменьшите --size или добавьте --no-repair</translation>
    </message>
    <message>
        <source>the folder holds no puzzles or images</source>
        <translation>в папке нет ни кроссвордов, ни изображений</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Контур</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Силуэт</translation>
    </message>
    <message>
        <source>Line drawing</source>
        <translation>Штриховой рисунок</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Cell for cell</source>
        <translation>Клетка в клетку</translation>
    </message>
    <message>
        <source>Sheets, books and web pages (written only)</source>
        <translation>Листы, книги и веб-страницы (только запись)</translation>
    </message>
    <message>
        <source>Convert puzzles, import an image, or publish as PDF, HTML, SVG or PNG.</source>
        <translation>Преобразовать кроссворды, импортировать изображение или опубликовать в PDF, HTML, SVG или PNG.</translation>
    </message>
    <message>
        <source>the name of an installed typeface</source>
        <translation>название установленного шрифта</translation>
    </message>
    <message>
        <source>%1, or a size from 3 to 48 inches such as 170x240mm</source>
        <translation>%1 или размер от 3 до 48 дюймов, например 170x240mm</translation>
    </message>
    <message>
        <source>Make a book, with a title page, sections and solutions.</source>
        <translation>Сделать книгу с титульным листом, разделами и ответами.</translation>
    </message>
    <message>
        <source>Divide a book into sections by difficulty (the default), by each puzzle&apos;s own section, or not at all.</source>
        <translation>Делить книгу по сложности (по умолчанию), как задано в кроссвордах, или не делить.</translation>
    </message>
    <message>
        <source>Print the titles above the puzzles of a book too.</source>
        <translation>Печатать названия над кроссвордами и в книге.</translation>
    </message>
    <message>
        <source>The title of the book or the web page.</source>
        <translation>Название книги или веб-страницы.</translation>
    </message>
    <message>
        <source>The author of the book or web page.</source>
        <translation>Автор книги или веб-страницы.</translation>
    </message>
    <message>
        <source>The copyright of the book or web page.</source>
        <translation>Сведения об авторских правах.</translation>
    </message>
    <message>
        <source>Extra text for the copyright page, such as an ISBN.</source>
        <translation>Дополнительный текст для выходных данных, например ISBN.</translation>
    </message>
    <message>
        <source>Print in this typeface.</source>
        <translation>Печатать этим шрифтом.</translation>
    </message>
    <message>
        <source>The language of the printed text (default: the system&apos;s).</source>
        <translation>Язык страниц (по умолчанию — язык системы).</translation>
    </message>
    <message>
        <source>Write just the grid and the clues as PNG.</source>
        <translation>Записать в PNG только сетку и ключи.</translation>
    </message>
    <message>
        <source>--%1 takes one puzzle, and there are %2</source>
        <translation>--%1 принимает один кроссворд, а их %2</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>ru</translation>
    </message>
    <message>
        <source>the printed difficulty</source>
        <translation>печатаемая сложность</translation>
    </message>
    <message>
        <source>the section</source>
        <translation>раздел</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Быстро</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Недолго</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Долго</translation>
    </message>
    <message>
        <source>Very long</source>
        <translation>Очень долго</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n step(s))</source>
        <translation>
            <numerusform>%1 (%n шаг)</numerusform>
            <numerusform>%1 (%n шага)</numerusform>
            <numerusform>%1 (%n шагов)</numerusform>
        </translation>
    </message>
    <message>
        <source>That completes the line, so the rest stays empty.</source>
        <translation>На этом линия готова, остальное остаётся пустым.</translation>
    </message>
    <message>
        <source>The book has no title</source>
        <translation>У книги нет названия</translation>
    </message>
    <message>
        <source>Its cells are only %1 mm wide</source>
        <translation>Ширина клеток всего %1 мм</translation>
    </message>
    <message>
        <source>Its numbers are smaller than 7 points</source>
        <translation>Числа мельче 7 пунктов</translation>
    </message>
    <message>
        <source>the puzzle has no picture, and no solution was found</source>
        <translation>у кроссворда нет рисунка, и решение не найдено</translation>
    </message>
    <message>
        <source>&amp;PDF…</source>
        <translation>&amp;PDF…</translation>
    </message>
    <message>
        <source>&amp;Web Page to Play…</source>
        <translation>&amp;Веб-страница для игры…</translation>
    </message>
    <message>
        <source>&amp;SVG…</source>
        <translation>&amp;SVG…</translation>
    </message>
    <message>
        <source>P&amp;NG of the Sheet…</source>
        <translation>P&amp;NG листа…</translation>
    </message>
    <message>
        <source>PNG of the &amp;Grid and Clues…</source>
        <translation>PNG &amp;сетки с ключами…</translation>
    </message>
    <message>
        <source>PNG of the &amp;Bare Picture…</source>
        <translation>PNG одного &amp;рисунка…</translation>
    </message>
    <message>
        <source>Nonograms</source>
        <translation>Японские кроссворды</translation>
    </message>
    <message>
        <source>How to Solve</source>
        <translation>Как решать</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Fill in cells to reveal a picture. The numbers beside a row, or above a column, give the lengths of its runs of filled cells, in order. At least one empty cell lies between two runs.</source>
        <translation>Закрашивайте клетки, чтобы получился рисунок. Числа возле строки или над столбцом — это длины его групп закрашенных клеток, по порядку. Между двумя группами есть хотя бы одна пустая клетка.</translation>
    </message>
    <message>
        <source>In colour, each number shows the colour of its run. Runs of different colours may touch.</source>
        <translation>В цветных кроссвордах каждое число показывает цвет своей группы. Группы разных цветов могут соприкасаться.</translation>
    </message>
    <message>
        <source>Some puzzles start with a few cells filled in or crossed out for you.</source>
        <translation>В некоторых кроссвордах несколько клеток уже закрашены или зачёркнуты.</translation>
    </message>
    <message>
        <source>Start with the large numbers. The 5 takes up its whole row.</source>
        <translation>Начните с больших чисел. Пятёрка занимает всю свою строку.</translation>
    </message>
    <message>
        <source>The outer columns now have their 1. Cross out the cells that must stay empty.</source>
        <translation>В крайних столбцах единица уже есть. Зачеркните клетки, которые останутся пустыми.</translation>
    </message>
    <message>
        <source>Go back to the columns. Only the middle one still needs a cell, and the picture is done.</source>
        <translation>Вернитесь к столбцам. Только среднему нужна ещё одна клетка, и рисунок готов.</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Кроссворд %1</translation>
    </message>
    <message>
        <source>Puzzles %1 to %2</source>
        <translation>Кроссворды %1–%2</translation>
    </message>
    <message>
        <source>%1, darkest</source>
        <translation>%1, самый тёмный</translation>
    </message>
    <message>
        <source>%1, lightest</source>
        <translation>%1, самый светлый</translation>
    </message>
    <message>
        <source>%1, shade %2</source>
        <translation>%1, оттенок %2</translation>
    </message>
    <message>
        <source>Light or dark</source>
        <translation>Светлая или тёмная тема</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Инструменты</translation>
    </message>
    <message>
        <source>Move the grid</source>
        <translation>Двигать сетку</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Try out</source>
        <translation>Проба</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Решить заново</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующий кроссворд</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Решён</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>Начат</translation>
    </message>
    <message>
        <source>Solved in %1.</source>
        <translation>Решено за %1.</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>unmarked</source>
        <translation>не отмечена</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>закрашена</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>зачёркнута</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3. Row clue: %4. Column clue: %5.</source>
        <translation>Строка %1, столбец %2: %3. Ключ строки: %4. Ключ столбца: %5.</translation>
    </message>
    <message>
        <source>Arrows move, Space fills, X crosses out, and digits choose a colour. Hold a key and use the arrows to mark several cells.</source>
        <translation>Стрелки — переход, пробел — закрасить, X — зачеркнуть, цифры — выбор цвета. Удерживайте клавишу и нажимайте стрелки, чтобы отметить несколько клеток.</translation>
    </message>
    <message>
        <source>Playing needs JavaScript.</source>
        <translation>Для игры нужен JavaScript.</translation>
    </message>
    <message>
        <source>Tentative</source>
        <translation>Пробная</translation>
    </message>
    <message>
        <source>Or:</source>
        <translation>Или:</translation>
    </message>
    <message>
        <source>The exit code is 0 if the score is right or one mistake explains it, and 1 otherwise.</source>
        <translation>Код возврата 0, если счёт верен или его объясняет одна ошибка, иначе 1.</translation>
    </message>
    <message>
        <source>a different file with this name already exists; choose another folder</source>
        <translation>файл с таким именем и другим содержимым уже есть; выберите другую папку</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n test(s).</source>
        <translation>
            <numerusform>Записан %n тест.</numerusform>
            <numerusform>Записано %n теста.</numerusform>
            <numerusform>Записано %n тестов.</numerusform>
        </translation>
    </message>
    <message>
        <source>--tests writes its own boards, and takes no --size</source>
        <translation>--tests записывает свои поля и не принимает --size</translation>
    </message>
    <message>
        <source>Write .in and .out files that catch every known mistake into this folder.</source>
        <translation>Записать в эту папку файлы .in и .out, которые ловят все известные ошибки.</translation>
    </message>
    <message>
        <source>expected a source file, or the program to test after “--”</source>
        <translation>ожидается файл с исходным кодом или программа после «--»</translation>
    </message>
    <message>
        <source>A FILE is source code in C, C++, Java, Python or JavaScript. A PROGRAM is started directly, not through a shell.</source>
        <translation>FILE — исходный код на C, C++, Java, Python или JavaScript. PROGRAM запускается напрямую, без оболочки.</translation>
    </message>
    <message>
        <source>The problem that the program solves (default: detected from its answers).</source>
        <translation>Какую задачу решает программа (по умолчанию определяется по ответам).</translation>
    </message>
    <message>
        <source>What is special about this input:</source>
        <translation>Особенности этого теста:</translation>
    </message>
    <message>
        <source>The boards that it printed:</source>
        <translation>Поля, которые вывела программа:</translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation>Задача: %1</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>Замечание: %1</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>пройдено</translation>
    </message>
    <message>
        <source>empty cells, size %1, anchor at %2</source>
        <translation>пустые клетки, размер %1, опорный блок: %2</translation>
    </message>
    <message>
        <source>In step %1 the group scores %2, but the game with this mistake adds %3.</source>
        <translation>На шаге %1 группа даёт %2, а игра с ошибкой прибавляет %3.</translation>
    </message>
    <message>
        <source>The program gave no answer on any input. Check its start-up code and how it reads the input.</source>
        <translation>Программа не ответила ни на один тест: проверьте, как она запускается и читает данные.</translation>
    </message>
    <message>
        <source>No coloured block is left at the end of this game.</source>
        <translation>В конце этой игры не остаётся цветных блоков.</translation>
    </message>
    <message>
        <source>The board is empty at the end of this game.</source>
        <translation>В конце этой игры поле пусто.</translation>
    </message>
    <message>
        <source>This board has no group at all.</source>
        <translation>На этом поле нет ни одной группы.</translation>
    </message>
    <message>
        <source>This board has a single cell.</source>
        <translation>В этом поле одна клетка.</translation>
    </message>
    <message>
        <source>This game removes a group. The program finished only games that remove none.</source>
        <translation>Здесь удаляется группа, а в играх, которые программа закончила, — нет.</translation>
    </message>
    <message>
        <source>This game has a group of size %1. The program finished only games with groups up to size %2.</source>
        <translation>Блоков в одной группе: здесь %1, а в законченных программой играх не больше %2.</translation>
    </message>
    <message>
        <source>The number of steps in this game is %1. The program finished only games with at most %2.</source>
        <translation>Шагов: здесь %1, а в законченных программой играх не больше %2.</translation>
    </message>
    <message>
        <source>This board has N = %1. The program finished only boards with N up to %2.</source>
        <translation>Здесь N = %1, а в законченных программой играх не больше %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) pasted, with no mistake up to the end of the game. If the score is still wrong, check how the points are added up: each group scores its size squared.</source>
        <translation>
            <numerusform>Вставлено %n поле, всё верно до конца игры. Если счёт всё же неверен, проверьте подсчёт очков: группа даёт квадрат своего размера.</numerusform>
            <numerusform>Вставлено %n поля, всё верно до конца игры. Если счёт всё же неверен, проверьте подсчёт очков: группа даёт квадрат своего размера.</numerusform>
            <numerusform>Вставлено %n полей, всё верно до конца игры. Если счёт всё же неверен, проверьте подсчёт очков: группа даёт квадрат своего размера.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over before the board on line %1, but your program goes on.</source>
        <translation>Игра кончается раньше поля в строке %1, но ваша программа продолжает.</translation>
    </message>
    <message>
        <source>The board on line %1 is not the one that the game starts with.</source>
        <translation>Поле в строке %1 — не то, с которого начинается игра.</translation>
    </message>
    <message>
        <source>The board on line %1 is the first wrong one: step %2, after the phase “%3”.</source>
        <translation>Первое неверное поле — в строке %1: шаг %2, после фазы «%3».</translation>
    </message>
    <message>
        <source>The first wrong cell is at %1: it should be “%2”, but is “%3”.</source>
        <translation>Первая неверная клетка — %1: должно быть «%2», а стоит «%3».</translation>
    </message>
    <message>
        <source>The mistake may be in an earlier phase too, as far back as “%1” in step %2.</source>
        <translation>Ошибка может быть в любой фазе, начиная с «%1» шага %2.</translation>
    </message>
    <message>
        <source>the expected output is %1, but this board scores %2</source>
        <translation>ожидаемый ответ — %1, но это поле даёт %2</translation>
    </message>
    <message>
        <source>Ties are not broken</source>
        <translation>Равенство размеров не учтено</translation>
    </message>
    <message>
        <source>Of the largest groups, the one that is found first is removed. Compare the rainbows, then the anchor’s row, then its column.</source>
        <translation>Из самых больших групп удаляется найденная первой. Сравните число радужных блоков, затем строку опорного блока, затем его столбец.</translation>
    </message>
    <message>
        <source>All ties are reversed</source>
        <translation>Все сравнения при равенстве наоборот</translation>
    </message>
    <message>
        <source>A tie goes to fewer rainbows and to the smallest anchor. Each of these comparisons must prefer the larger number.</source>
        <translation>При равенстве побеждает группа с меньшим числом радужных блоков и меньшим опорным блоком. В каждом из этих сравнений должно побеждать большее число.</translation>
    </message>
    <message>
        <source>Fewer rainbows win ties</source>
        <translation>Побеждает меньшее число радужных</translation>
    </message>
    <message>
        <source>Of two groups of one size, the one with fewer rainbows is removed. The one with more must win.</source>
        <translation>Из двух групп одного размера удаляется та, где радужных блоков меньше. Побеждать должна та, где их больше.</translation>
    </message>
    <message>
        <source>The smallest column wins ties</source>
        <translation>Побеждает меньший столбец</translation>
    </message>
    <message>
        <source>Sizes are not compared</source>
        <translation>Размеры не сравниваются</translation>
    </message>
    <message>
        <source>A group needs two coloured blocks</source>
        <translation>Группе нужны два цветных блока</translation>
    </message>
    <message>
        <source>One coloured block with rainbows is passed over. Rainbows count towards the two blocks that a group needs.</source>
        <translation>Один цветной блок с радужными пропускается. Радужные блоки тоже идут в счёт двух нужных группе блоков.</translation>
    </message>
    <message>
        <source>Empty cells make a group</source>
        <translation>Пустые клетки образуют группу</translation>
    </message>
    <message>
        <source>A search starts on an empty cell as if that had a colour, so the game may never end. Start only on the colours 1 to M.</source>
        <translation>Обход начинается с пустой клетки, будто у неё есть цвет, и игра может не кончиться. Начинайте только с цветов от 1 до M.</translation>
    </message>
    <message>
        <source>No search starts in the last column</source>
        <translation>Обход не начинается в последнем столбце</translation>
    </message>
    <message>
        <source>A group is missed if all its coloured blocks are in the last column. Check the bounds of the loop over the board.</source>
        <translation>Группа теряется, если все её цветные блоки в последнем столбце. Проверьте границы цикла по полю.</translation>
    </message>
    <message>
        <source>Gravity erases resting blocks</source>
        <translation>Падение стирает лежащие блоки</translation>
    </message>
    <message>
        <source>A block that cannot fall is copied onto itself and then cleared. Clear the old cell first, or only if the block moves.</source>
        <translation>Блок, которому некуда падать, копируется сам в себя и стирается. Очищайте старую клетку заранее или только при сдвиге.</translation>
    </message>
    <message>
        <source>The last column does not fall</source>
        <translation>Последний столбец не падает</translation>
    </message>
    <message>
        <source>Gravity stops one column early. Check the bounds of its loop over the columns.</source>
        <translation>Падение останавливается на столбец раньше. Проверьте границы цикла по столбцам.</translation>
    </message>
    <message>
        <source>The top row does not fall</source>
        <translation>Верхняя строка не падает</translation>
    </message>
    <message>
        <source>Gravity stops one row early on its way up. Its loop must reach row 0.</source>
        <translation>Падение не доходит до верха на одну строку. Цикл должен дойти до строки 0.</translation>
    </message>
    <message>
        <source>The board is mirrored, not turned</source>
        <translation>Поле отражается, а не поворачивается</translation>
    </message>
    <message>
        <source>Rows and columns are only swapped. A turn also reverses one of them: new[N-1-c][r] = old[r][c].</source>
        <translation>Строки и столбцы лишь меняются местами. Поворот ещё и меняет порядок одного из индексов: new[N-1-c][r] = old[r][c].</translation>
    </message>
    <message>
        <source>The board does not turn</source>
        <translation>Поле не поворачивается</translation>
    </message>
    <message>
        <source>The board stays as it is between the two falls. Check that the turned copy is written back.</source>
        <translation>Между двумя падениями поле не меняется. Проверьте, что повёрнутая копия записывается обратно.</translation>
    </message>
    <message>
        <source>Only one step is played</source>
        <translation>Играется только один шаг</translation>
    </message>
    <message>
        <source>The game ends after its first group. It must go on until no group is left.</source>
        <translation>Игра кончается после первой группы. Она должна идти, пока есть группы.</translation>
    </message>
    <message>
        <source>A group scores its size times two</source>
        <translation>Группа даёт удвоенный размер</translation>
    </message>
    <message>
        <source>A group of B blocks scores B × 2. It must score B × B.</source>
        <translation>Группа из B блоков даёт B × 2. Она должна давать B × B.</translation>
    </message>
    <message>
        <source>A group scores its size</source>
        <translation>Группа даёт свой размер</translation>
    </message>
    <message>
        <source>A group of B blocks scores B. It must score B × B.</source>
        <translation>Группа из B блоков даёт B. Она должна давать B × B.</translation>
    </message>
    <message>
        <source>The program prints more than its answer. Only the end of its output was tested; remove the rest before you submit.</source>
        <translation>Программа выводит не только ответ. Проверен лишь конец вывода; уберите остальное перед отправкой.</translation>
    </message>
    <message>
        <source>The program reads “%1”. The judge has no such file: read standard input before you submit.</source>
        <translation>Программа читает «%1». В проверяющей системе такого файла нет: перед отправкой читайте стандартный ввод.</translation>
    </message>
    <message>
        <source>The program writes its answer to “%1”. The judge reads standard output only.</source>
        <translation>Программа пишет ответ в «%1». Проверяющая система читает только стандартный вывод.</translation>
    </message>
    <message>
        <source>The class is “%1”. The judge needs it to be Main, with no package line.</source>
        <translation>Класс называется «%1». Проверяющей системе нужен Main без строки package.</translation>
    </message>
    <message>
        <source>“%1” is source code, not a program; test it with: gridwright judge %1</source>
        <translation>«%1» — исходный код, а не программа; проверьте его так: gridwright judge %1</translation>
    </message>
    <message>
        <source>this is not source code in C, C++, Java, Python or JavaScript</source>
        <translation>это не исходный код на C, C++, Java, Python или JavaScript</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>файл пуст</translation>
    </message>
    <message>
        <source>cannot make a scratch folder: %1</source>
        <translation>не удалось создать временную папку: %1</translation>
    </message>
    <message>
        <source>%1 needs a tool that is not on the PATH; install one of: %2</source>
        <translation>для %1 нужна программа, которой нет в PATH; установите одну из: %2</translation>
    </message>
    <message>
        <source>the %1 code does not compile</source>
        <translation>код на %1 не компилируется</translation>
    </message>
    <message>
        <source>Block game</source>
        <translation>Игра в блоки</translation>
    </message>
    <message>
        <source>Nonogram clues</source>
        <translation>Ключи кроссворда</translation>
    </message>
    <message>
        <source>This board has no coloured block.</source>
        <translation>На этом поле нет цветных блоков.</translation>
    </message>
    <message>
        <source>The number of groups and lone blocks on the board reaches %1. The program finished only games with at most %2.</source>
        <translation>Групп и одиночных блоков одновременно: здесь %1, а в законченных программой играх не больше %2.</translation>
    </message>
    <message>
        <source>Duplicate of puzzle %1 in the input order</source>
        <translation>Повторяет № %1 из переданных</translation>
    </message>
    <message>
        <source>give either --%1 or --%2</source>
        <translation>укажите либо --%1, либо --%2</translation>
    </message>
    <message>
        <source>left out, since Gridwright exported it</source>
        <translation>пропущен, так как экспортирован из Gridwright</translation>
    </message>
    <message>
        <source>Solving gets stuck in row %1, but the wrong clue may be any line’s.</source>
        <translation>Решение заходит в тупик в строке %1, но неверный ключ может быть у любой линии.</translation>
    </message>
    <message>
        <source>Solving gets stuck in column %1, but the wrong clue may be any line’s.</source>
        <translation>Решение заходит в тупик в столбце %1, но неверный ключ может быть у любой линии.</translation>
    </message>
    <message>
        <source>The first block is counted twice</source>
        <translation>Первый блок считается дважды</translation>
    </message>
    <message>
        <source>The search does not mark the block that it starts from, and comes back to it. Mark it as visited before the search begins.</source>
        <translation>Обход не помечает блок, с которого начинается, и возвращается к нему. Помечайте его как посещённый до начала обхода.</translation>
    </message>
    <message>
        <source>Ignore the print settings that a collection was saved with.</source>
        <translation>Не учитывать настройки печати, сохранённые в сборнике.</translation>
    </message>
    <message>
        <source>the file’s original layout, and any other text in it</source>
        <translation>исходная разметка файла и весь прочий текст в нём</translation>
    </message>
    <message>
        <source>the link between comments and puzzles (comments between puzzles do not move with them)</source>
        <translation>связь комментариев с кроссвордами (комментарии между кроссвордами не перемещаются вместе с ними)</translation>
    </message>
    <message>
        <source>the picture that disagrees with the clues of no. %1</source>
        <translation>рисунок, не соответствующий ключам кроссворда № %1</translation>
    </message>
    <message>
        <source>More Puzzles</source>
        <translation>Другие кроссворды</translation>
    </message>
    <message>
        <source>“%1” holds something that is not a clue</source>
        <translation>в «%1» есть что-то, что не является ключом</translation>
    </message>
    <message>
        <source>a given cell does not fit the clues</source>
        <translation>открытая клетка не соответствует ключам</translation>
    </message>
    <message>
        <source>Its scores on the boards that it does finish also match a known mistake: %1.</source>
        <translation>Кроме того, счёт на полях, которые программа доигрывает, соответствует ошибке: %1.</translation>
    </message>
    <message>
        <source>The number of groups on the board reaches %1. The program finished only games with at most %2.</source>
        <translation>Групп одновременно: здесь %1, а в законченных программой играх не больше %2.</translation>
    </message>
    <message>
        <source>The file is not UTF-8. If the error is at a letter that shows as “�”, save it as UTF-8.</source>
        <translation>Файл не в UTF-8. Если ошибка на букве, которая выглядит как «�», сохраните его в UTF-8.</translation>
    </message>
    <message>
        <source>this file holds a different puzzle, and may have been chosen by mistake, through a wildcard after -o; nothing was written. --force replaces it.</source>
        <translation>в файле другой кроссворд, и его мог подставить шаблон после -o; ничего не записано. --force заменит его.</translation>
    </message>
    <message>
        <source>%1; nothing was written. Write to .pbn, or use --force.</source>
        <translation>%1; ничего не записано. Запишите в .pbn или укажите --force.</translation>
    </message>
    <message>
        <source>Time ran out; a smaller repair may exist.</source>
        <translation>Время истекло; возможно, есть исправление поменьше.</translation>
    </message>
    <message>
        <source>A puzzle has at most %1 rows and as many columns. Delete the rest.</source>
        <translation>В кроссворде не больше %1 линий в каждую сторону. Удалите остальные.</translation>
    </message>
    <message>
        <source>%1: “%2” holds no numbers. Delete the line.</source>
        <translation>%1: в «%2» нет чисел. Удалите линию.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a list of numbers up to %3.</source>
        <translation>%1: «%2» — не список чисел до %3.</translation>
    </message>
    <message>
        <source>%1: “%2” is not a list of numbers. Change it to “%3”.</source>
        <translation>%1: «%2» — не числа. Замените на «%3».</translation>
    </message>
    <message>
        <source>Each line begins with its number of runs. Remove those numbers.</source>
        <translation>Каждая линия начинается с числа её групп. Уберите эти числа.</translation>
    </message>
    <message numerus="yes">
        <source>%1: “%2” needs %n cell(s), but has only %3.</source>
        <translation>
            <numerusform>%1: для «%2» нужна %n клетка, а есть только %3.</numerusform>
            <numerusform>%1: для «%2» нужны %n клетки, а есть только %3.</numerusform>
            <numerusform>%1: для «%2» нужно %n клеток, а есть только %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>The clues have a solution, but the given cells contradict it. Remove all given cells.</source>
        <translation>У ключей есть решение, но не с этими открытыми клетками. Уберите их все.</translation>
    </message>
    <message>
        <source>the verdict (“%1” becomes “%2”)</source>
        <translation>вердикт («%1» станет «%2»)</translation>
    </message>
    <message>
        <source>the verdict of no. %1 (“%2” becomes “%3”)</source>
        <translation>вердикт № %1 («%2» станет «%3»)</translation>
    </message>
    <message>
        <source>where the rows end and the columns begin</source>
        <translation>где кончаются строки и начинаются столбцы</translation>
    </message>
    <message>
        <source>whether the first numbers are its size</source>
        <translation>задают ли первые числа размер</translation>
    </message>
    <message>
        <source>which blank lines or dashes are empty clues</source>
        <translation>какие пустые строки или прочерки означают пустые ключи</translation>
    </message>
    <message>
        <source>where one clue ends and the next begins</source>
        <translation>где кончается один ключ и начинается следующий</translation>
    </message>
    <message>
        <source>which way the clues run</source>
        <translation>в каком направлении идут ключи</translation>
    </message>
    <message>
        <source>what the zeros between its numbers mean</source>
        <translation>что означают нули между числами</translation>
    </message>
    <message>
        <source>which numbers are lengths and which are colours</source>
        <translation>какие числа — длины, а какие — цвета</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>the file does not show %1, and the best guess (%2) has no solution</source>
        <translation>из файла не видно, %1, а у лучшей догадки (%2) нет решения</translation>
    </message>
    <message>
        <source>the clues (%1) have no solution, and this line, which was not understood, may belong to them</source>
        <translation>у ключей (%1) нет решения, и к ним может относиться эта непонятая строка</translation>
    </message>
    <message>
        <source>read as clues (%1), the row and column totals are far apart; the file may have a layout that Gridwright does not know</source>
        <translation>если читать числа как ключи (%1), суммы строк и столбцов сильно расходятся; возможно, у файла неизвестная Gridwright разметка</translation>
    </message>
    <message>
        <source>this line may list given cells in a form that Gridwright cannot read, and the clues alone are not proven to have one solution</source>
        <translation>в этой строке могут быть открытые клетки в неизвестной Gridwright форме, а без них единственность решения не доказана</translation>
    </message>
    <message numerus="yes">
        <source>the numbers or cells on %n line(s), from this one on, belong to no puzzle and are ignored</source>
        <translation>
            <numerusform>числа или клетки в %n строке, начиная с этой, не относятся ни к одному кроссворду и пропущены</numerusform>
            <numerusform>числа или клетки в %n строках, начиная с этой, не относятся ни к одному кроссворду и пропущены</numerusform>
            <numerusform>числа или клетки в %n строках, начиная с этой, не относятся ни к одному кроссворду и пропущены</numerusform>
        </translation>
    </message>
    <message>
        <source>a blank line is read as an empty clue</source>
        <translation>пустая строка прочитана как пустой ключ</translation>
    </message>
    <message>
        <source>the last clues are missing, and are taken to be empty</source>
        <translation>последних ключей нет, они считаются пустыми</translation>
    </message>
    <message>
        <source>FreeNono puzzle</source>
        <translation>Кроссворд FreeNono</translation>
    </message>
    <message>
        <source>Clues around a grid</source>
        <translation>Ключи вокруг сетки</translation>
    </message>
    <message>
        <source>the file has clues for %1 × %2 cells, which is not the size that it states</source>
        <translation>в файле ключи для %1 × %2 клеток, а указан другой размер</translation>
    </message>
    <message>
        <source>the row and column totals match only without this line, which may be a header or a row&apos;s clue</source>
        <translation>суммы сходятся только без этой строки, а она может быть и заголовком, и ключом строки</translation>
    </message>
    <message>
        <source>the clues can be read in two ways that fit equally well, as %1 × %2 and as %3 × %4 cells</source>
        <translation>ключи одинаково хорошо читаются двумя способами: как %1 × %2 и как %3 × %4 клеток</translation>
    </message>
    <message>
        <source>this looks like clues, but no split into rows and columns gives them equal totals</source>
        <translation>это похоже на ключи, но их нельзя разделить на строки и столбцы с равными суммами</translation>
    </message>
    <message>
        <source>there are more cells than the size allows</source>
        <translation>клеток больше, чем допускает размер</translation>
    </message>
    <message>
        <source>the link has fewer clues than its size needs</source>
        <translation>в ссылке меньше ключей, чем нужно для её размера</translation>
    </message>
    <message>
        <source>the recovery file is damaged, so its unsaved work cannot be restored</source>
        <translation>файл восстановления повреждён, поэтому несохранённую работу вернуть нельзя</translation>
    </message>
    <message>
        <source>--timeout limits the search of --best, so it needs that option</source>
        <translation>--timeout ограничивает поиск --best, поэтому нужен и этот параметр</translation>
    </message>
    <message>
        <source>No game scores more. The autoplay scores %1.</source>
        <translation>Больше набрать нельзя. Автоигра набирает %1.</translation>
    </message>
    <message>
        <source>This is the best found; a better game may exist. The autoplay scores %1.</source>
        <translation>Это лучшее из найденного; может существовать игра лучше. Автоигра набирает %1.</translation>
    </message>
    <message>
        <source>Search for the game with the highest score, if any group may be taken.</source>
        <translation>Искать игру с наибольшим счётом, если можно брать любую группу.</translation>
    </message>
    <message>
        <source>How long --best may search (default: %1).</source>
        <translation>Сколько времени может искать --best (по умолчанию %1).</translation>
    </message>
    <message>
        <source>no small change was found that gives the difficulty %1</source>
        <translation>не найдено небольшого изменения, дающего сложность %1</translation>
    </message>
    <message>
        <source>--difficulty and --%1 do not go together; expected one of them</source>
        <translation>--difficulty и --%1 несовместимы; нужен один из них</translation>
    </message>
    <message>
        <source>smooth (the default): thicken thin strokes. fewest: change the fewest cells.</source>
        <translation>smooth (по умолчанию): утолщать тонкие штрихи. fewest: менять как можно меньше клеток.</translation>
    </message>
    <message>
        <source>Change the difficulty to grade N, from 1 (very easy) to 5 (very hard). Exits with 3 if that fails.</source>
        <translation>Изменить сложность до уровня N, от 1 (очень легко) до 5 (очень сложно). При неудаче код возврата 3.</translation>
    </message>
    <message>
        <source>Its %1 blocks score %1 × %1 = %2.</source>
        <translation>Блоков в ней: %1, очки: %1 × %1 = %2.</translation>
    </message>
    <message>
        <source>Each block drops until something holds it. Black blocks stay where they are.</source>
        <translation>Каждый блок падает, пока не упрётся. Чёрные блоки остаются на месте.</translation>
    </message>
    <message>
        <source>The whole board turns, black blocks too. The top row becomes the left column.</source>
        <translation>Поворачивается всё поле, и чёрные блоки тоже. Верхняя строка становится левым столбцом.</translation>
    </message>
    <message>
        <source>Blocks drop towards the new bottom, and that ends the step.</source>
        <translation>Блоки падают к новому низу, и на этом шаг кончается.</translation>
    </message>
    <message>
        <source>A is the only group.</source>
        <translation>A — единственная группа.</translation>
    </message>
    <message>
        <source>A wins: it has more blocks than B (%1 against %2).</source>
        <translation>Побеждает A: в ней больше блоков, чем в B (%1 против %2).</translation>
    </message>
    <message>
        <source>A wins: it is as large as B, and has more rainbows (%1 against %2).</source>
        <translation>Побеждает A: размер как у B, но радужных больше (%1 против %2).</translation>
    </message>
    <message>
        <source>No “%1” in this font. Choose another.</source>
        <translation>В этом шрифте нет «%1». Выберите другой.</translation>
    </message>
    <message>
        <source>It has no grade, since it is not known to have exactly one solution.</source>
        <translation>Сложность не оценена: неизвестно, единственно ли решение.</translation>
    </message>
    <message>
        <source>It is “%1” already.</source>
        <translation>Сложность уже «%1».</translation>
    </message>
    <message>
        <source>No small change was found that makes it “%1”.</source>
        <translation>Не найдено небольшого изменения, дающего сложность «%1».</translation>
    </message>
    <message>
        <source>“%1” is not red, green and blue, each from 0 to 255</source>
        <translation>«%1» — не красный, зелёный и синий, каждый от 0 до 255</translation>
    </message>
    <message>
        <source>“%1” is not a colour such as #ff8800</source>
        <translation>«%1» — не цвет вида #ff8800</translation>
    </message>
    <message>
        <source>this is neither a GIMP palette nor a list of hex colours</source>
        <translation>это не палитра GIMP и не список шестнадцатеричных цветов</translation>
    </message>
    <message>
        <source>the file has no colours</source>
        <translation>в файле нет цветов</translation>
    </message>
    <message>
        <source>Fill row %1, column %2 with %3.</source>
        <translation>Закрасьте клетку в строке %1, столбце %2; цвет: %3.</translation>
    </message>
    <message>
        <source>Cell %1 must be %2.</source>
        <translation>Цвет клетки %1: %2.</translation>
    </message>
    <message>
        <source>Cells %1 must be %2.</source>
        <translation>Цвет клеток %1: %2.</translation>
    </message>
    <message>
        <source>Suppose that row %1, column %2 is %3.</source>
        <translation>Предположим, в строке %1, столбце %2 цвет %3.</translation>
    </message>
    <message>
        <source>Fill cell %1 with %2.</source>
        <translation>Закрасьте клетку %1; цвет: %2.</translation>
    </message>
    <message>
        <source>Fill cells %1 with %2.</source>
        <translation>Закрасьте клетки %1; цвет: %2.</translation>
    </message>
    <message>
        <source>For the runs marked “%1”, the row clues add up to %2, but the column clues to %3.</source>
        <translation>Для групп с пометкой «%1» сумма ключей строк — %2, а столбцов — %3.</translation>
    </message>
    <message>
        <source>An empty grid</source>
        <translation>Пустая сетка</translation>
    </message>
    <message>
        <source>A random puzzle: %1</source>
        <translation>Случайный кроссворд: %1</translation>
    </message>
    <message>
        <source>&amp;Start with</source>
        <translation>&amp;Начать с</translation>
    </message>
    <message>
        <source>No puzzle of that size and grade was found. Try another size or grade.</source>
        <translation>Кроссворд такого размера и сложности не найден. Измените размер или сложность.</translation>
    </message>
    <message>
        <source>The fix makes this a given cell</source>
        <translation>Исправление открывает эту клетку</translation>
    </message>
    <message>
        <source>After the fix: %1</source>
        <translation>После исправления: %1</translation>
    </message>
    <message>
        <source>From a hint</source>
        <translation>По подсказке</translation>
    </message>
    <message>
        <source>A wins: size and rainbows are equal, but its first coloured block is lower (row %1 against %2).</source>
        <translation>Побеждает A: размер и число радужных равны, но её первый цветной блок ниже (строка %1 против %2).</translation>
    </message>
    <message>
        <source>A wins: all else is equal, but its first coloured block is further right (column %1 against %2).</source>
        <translation>Побеждает A: прочее равно, но её первый цветной блок правее (столбец %1 против %2).</translation>
    </message>
    <message>
        <source>Images of any kind that Qt reads are imported. One that shows a nonogram is read as that
puzzle, unless an option such as --style asks for a picture. Several inputs make a set or a booklet.</source>
        <translation>Импортируются любые изображения, которые читает Qt. Изображение кроссворда читается как этот
кроссворд, если параметр вроде --style не просит рисунок. Несколько входных файлов дают набор или книжку.</translation>
    </message>
    <message>
        <source>--from page does not go with the options that import an image</source>
        <translation>--from page несовместим с параметрами импорта изображения</translation>
    </message>
    <message>
        <source>no grid with clues along its top and left was found in the image</source>
        <translation>на изображении не найдена сетка с ключами сверху и слева</translation>
    </message>
    <message>
        <source>Read the input as FORMAT instead of going by its content; “page” is a photo or screenshot of a nonogram.</source>
        <translation>Читать ввод как FORMAT, а не по содержимому; «page» — фотография или снимок экрана с кроссвордом.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>строки %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>столбец %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>столбцы %1</translation>
    </message>
    <message>
        <source>the image shows a nonogram, but some clues are in doubt (%1); open it by itself in the window to correct them</source>
        <translation>на изображении кроссворд, но часть ключей под сомнением (%1); откройте его отдельно в окне, чтобы исправить их</translation>
    </message>
    <message>
        <source>%1: is it “%2”?</source>
        <translation>%1: верно ли «%2»?</translation>
    </message>
    <message>
        <source>--cut-out cannot be combined with a cell-for-cell import (the style “plain”)</source>
        <translation>--cut-out нельзя использовать при импорте клетка в клетку (стиль «plain»)</translation>
    </message>
    <message>
        <source>Make an image darker or lighter first (-100 to 100).</source>
        <translation>Сначала затемнить или осветлить изображение (от -100 до 100).</translation>
    </message>
    <message>
        <source>Give an image less or more contrast first (-100 to 100).</source>
        <translation>Сначала уменьшить или увеличить контраст (от -100 до 100).</translation>
    </message>
    <message>
        <source>Cut the subject of an image out of a busy background.</source>
        <translation>Вырезать объект из пёстрого фона.</translation>
    </message>
    <message>
        <source>options such as --size, --inks and --style need an image to import</source>
        <translation>для --size, --inks, --style и подобных параметров нужно изображение</translation>
    </message>
    <message>
        <source>this blank line is read as spacing; write 0 if it stands for an empty row or column</source>
        <translation>эта пустая строка считается отступом; если это пустая строка или столбец, напишите 0</translation>
    </message>
    <message>
        <source>%1 images cannot be read here; save it as JPEG or PNG first</source>
        <translation>изображения %1 здесь не читаются; сначала сохраните его как JPEG или PNG</translation>
    </message>
    <message>
        <source>this CMYK image would come out as a negative; save it in RGB first</source>
        <translation>это изображение CMYK получилось бы негативом; сначала сохраните его в RGB</translation>
    </message>
    <message>
        <source>The image is in CMYK, so its colours are only approximate. Save it in RGB for the true ones.</source>
        <translation>Изображение в CMYK, поэтому цвета приблизительны. Для точных цветов сохраните его в RGB.</translation>
    </message>
    <message>
        <source>In %1, the row clues add up to %2, but the column clues to %3.</source>
        <translation>Цвет «%1»: сумма ключей строк — %2, а столбцов — %3.</translation>
    </message>
    <message>
        <source>Test your own solution, and print the smallest input that it gets wrong and the lines at fault.</source>
        <translation>Проверить своё решение и вывести наименьший тест, на котором оно ошибается, и строки с ошибкой.</translation>
    </message>
    <message>
        <source>The CPU time that each run may take (default: the problem’s limit).</source>
        <translation>Процессорное время на один запуск (по умолчанию — ограничение задачи).</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>lines %1 to %2</source>
        <translation>строки %1–%2</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Смотрите: %1.</translation>
    </message>
    <message>
        <source>the group at %1 is larger (%2 blocks against %3)</source>
        <translation>группа (%1) больше (блоков %2 против %3)</translation>
    </message>
    <message>
        <source>the group at %1 is as large and has more rainbows (%2 against %3)</source>
        <translation>в группе (%1) того же размера больше радужных блоков (%2 против %3)</translation>
    </message>
    <message>
        <source>the program removes the group at %1, but %2.</source>
        <translation>программа удаляет группу (%1), но %2.</translation>
    </message>
    <message>
        <source>the program removes nothing, but there is a group at %1.</source>
        <translation>программа ничего не удаляет, хотя есть группа (%1).</translation>
    </message>
    <message>
        <source>the program removes a black block, which is in no group.</source>
        <translation>программа удаляет чёрный блок, а он не входит в группы.</translation>
    </message>
    <message>
        <source>the program removes blocks of different colours at once.</source>
        <translation>программа удаляет сразу блоки разных цветов.</translation>
    </message>
    <message>
        <source>the program removes rainbows alone, but a group needs a coloured block.</source>
        <translation>программа удаляет одни радужные блоки, но в группе нужен цветной блок.</translation>
    </message>
    <message>
        <source>the program removes the lone block at %1, but a group needs two blocks.</source>
        <translation>программа удаляет одиночный блок (%1), но в группе нужно два блока.</translation>
    </message>
    <message>
        <source>the program removes blocks that are not joined by their sides.</source>
        <translation>программа удаляет блоки, не соединённые сторонами.</translation>
    </message>
    <message>
        <source>line %1 moves a black block.</source>
        <translation>строка %1 двигает чёрный блок.</translation>
    </message>
    <message>
        <source>line %1 makes a block vanish.</source>
        <translation>в строке %1 блок исчезает.</translation>
    </message>
    <message>
        <source>line %1 duplicates a block.</source>
        <translation>строка %1 делает из одного блока два.</translation>
    </message>
    <message>
        <source>line %1 drops a block past a black one.</source>
        <translation>строка %1 проводит блок сквозь чёрный.</translation>
    </message>
    <message>
        <source>the block at %1 stays in the air.</source>
        <translation>блок (%1) остаётся висеть.</translation>
    </message>
    <message>
        <source>line %1 changes the order of the blocks in a column.</source>
        <translation>строка %1 меняет порядок блоков в столбце.</translation>
    </message>
    <message>
        <source>the program turns the board clockwise, but it should turn counter-clockwise.</source>
        <translation>программа поворачивает поле по часовой стрелке, а нужно против.</translation>
    </message>
    <message>
        <source>the program swaps rows and columns, which mirrors the board and does not turn it.</source>
        <translation>программа меняет местами строки и столбцы, а это отражение, не поворот.</translation>
    </message>
    <message>
        <source>the board does not come out turned by 90° counter-clockwise.</source>
        <translation>поле получается не повёрнутым на 90° против часовой стрелки.</translation>
    </message>
    <message>
        <source>Step %1, choosing: %2</source>
        <translation>Шаг %1, выбор: %2</translation>
    </message>
    <message>
        <source>Step %1, removing: %2</source>
        <translation>Шаг %1, удаление: %2</translation>
    </message>
    <message>
        <source>Step %1, falling: %2</source>
        <translation>Шаг %1, падение: %2</translation>
    </message>
    <message>
        <source>Step %1, turning: %2</source>
        <translation>Шаг %1, поворот: %2</translation>
    </message>
    <message>
        <source>Step %1, falling again: %2</source>
        <translation>Шаг %1, второе падение: %2</translation>
    </message>
    <message>
        <source>the board does not turn.</source>
        <translation>поле не поворачивается.</translation>
    </message>
    <message>
        <source>Every board is right, but the removed groups score %1 in total, and the program prints %2.</source>
        <translation>Все поля верны, но удалённые группы дают %1, а программа выводит %2.</translation>
    </message>
    <message>
        <source>All of the program’s scores match a known mistake: %1.</source>
        <translation>Все ответы программы соответствуют известной ошибке: %1.</translation>
    </message>
    <message>
        <source>A later block of the group counts as its anchor, as when every coloured block starts a search. The anchor should be the first coloured block in reading order.</source>
        <translation>Опорным считается более поздний блок группы, как при обходе от каждого цветного блока. Опорным должен быть первый цветной блок в порядке чтения.</translation>
    </message>
    <message>
        <source>Groups of the same size are compared by their anchors straight away. The number of rainbows should come first.</source>
        <translation>Группы одного размера сразу сравниваются по опорным блокам. Сначала нужно сравнить число радужных блоков.</translation>
    </message>
    <message>
        <source>A tie compares the columns of the anchors before their rows. The row should come first: check whether x and y are swapped.</source>
        <translation>При равенстве столбцы опорных блоков сравниваются раньше строк. Сначала нужно сравнить строки: проверьте, не перепутаны ли x и y.</translation>
    </message>
    <message>
        <source>Gravity moves black blocks too. They should move only when the whole board turns.</source>
        <translation>Падают и чёрные блоки. Они должны двигаться только при повороте всего поля.</translation>
    </message>
    <message>
        <source>Blocks drop into empty cells below a black block. A black block should hold up everything above it.</source>
        <translation>Блоки падают в пустые клетки под чёрным блоком. Чёрный блок должен держать всё, что над ним.</translation>
    </message>
    <message>
        <source>Gravity moves each block down by one cell at most. A block should fall until it meets another block or the floor.</source>
        <translation>Блок опускается самое большее на клетку. Он должен падать до другого блока или до дна.</translation>
    </message>
    <message>
        <source>The program turns the board clockwise. It should turn it counter-clockwise, so that the right column becomes the top row.</source>
        <translation>Программа поворачивает поле по часовой стрелке. Нужно против, чтобы правый столбец стал верхней строкой.</translation>
    </message>
    <message>
        <source>The group is chosen by its rainbows and its anchor alone. The number of blocks should come first.</source>
        <translation>Группа выбирается только по числу радужных и опорному блоку. Сначала нужно сравнить число блоков.</translation>
    </message>
    <message>
        <source>The program includes “%1”. The judge takes one file only: copy in what you need of it.</source>
        <translation>Программа включает «%1». Проверяющая система принимает только один файл: скопируйте в него нужное.</translation>
    </message>
    <message>
        <source>The program needs a newer Java than 11. Choose such a version when you submit.</source>
        <translation>Программе нужна Java новее 11. Выберите такую версию при отправке.</translation>
    </message>
    <message>
        <source>cannot make a scratch file: %1</source>
        <translation>не удаётся создать временный файл: %1</translation>
    </message>
    <message>
        <source>The program used more than the memory limit of %1 MB and was stopped.</source>
        <translation>Программа превысила ограничение памяти в %1 МБ и была остановлена.</translation>
    </message>
    <message>
        <source>The program wrote a file of more than %1 MiB and was stopped.</source>
        <translation>Программа записала файл больше %1 МиБ и была остановлена.</translation>
    </message>
    <message>
        <source>The judge would not accept the program, and its logic could not be tested.</source>
        <translation>Проверяющая система не примет программу, а её логику проверить не удалось.</translation>
    </message>
    <message numerus="yes">
        <source>The program was right on %n input(s), but the judge would not accept it.</source>
        <translation>
            <numerusform>Программа прошла %n тест, но проверяющая система её не примет.</numerusform>
            <numerusform>Программа прошла %n теста, но проверяющая система её не примет.</numerusform>
            <numerusform>Программа прошла %n тестов, но проверяющая система её не примет.</numerusform>
        </translation>
    </message>
    <message>
        <source>it accesses a container element that does not exist</source>
        <translation>у контейнера запрошен элемент, которого нет</translation>
    </message>
    <message>
        <source>Line %1 fails: %2</source>
        <translation>Сбой в строке %1: %2</translation>
    </message>
    <message>
        <source>The loop on line %1 does not end.</source>
        <translation>Цикл в строке %1 не заканчивается.</translation>
    </message>
    <message>
        <source>%1 cannot build it for tracing: %2</source>
        <translation>%1 не может собрать её для трассировки: %2</translation>
    </message>
    <message>
        <source>only Python, C, C++ and Java can be traced</source>
        <translation>трассировать можно только Python, C, C++ и Java</translation>
    </message>
    <message>
        <source>tracing Java needs a JDK of version 11 or later, with its module jdk.jdi</source>
        <translation>для трассировки Java нужен JDK 11 или новее с модулем jdk.jdi</translation>
    </message>
    <message>
        <source>the tracer did not start: %1</source>
        <translation>трассировщик не запустился: %1</translation>
    </message>
    <message>
        <source>The faulty line could not be located: %1.</source>
        <translation>Не удалось найти строку с ошибкой: %1.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>The logic is right, but the judge would not accept it. %1</source>
        <translation>Логика верна, но проверяющая система программу не примет. %1</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>Пр&amp;осмотр</translation>
    </message>
    <message>
        <source>Ctrl+Shift+W</source>
        <translation>Ctrl+Shift+W</translation>
    </message>
    <message>
        <source>Play It &amp;Yourself</source>
        <translation>&amp;Играть самому</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>&amp;Edit the Board</source>
        <translation>&amp;Редактор поля</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Debug &amp;My Program</source>
        <translation>О&amp;тладить программу</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Run your solution on many inputs, and see where it goes wrong</source>
        <translation>Запустить своё решение на многих тестах и увидеть, где оно ошибается</translation>
    </message>
    <message>
        <source>line %1 does not leave the group’s cells empty.</source>
        <translation>строка %1 не оставляет клетки группы пустыми.</translation>
    </message>
    <message>
        <source>a colour such as #c03020 or navy</source>
        <translation>цвет, например #c03020 или navy</translation>
    </message>
    <message>
        <source>the file is not text in UTF-8</source>
        <translation>файл не является текстом в UTF-8</translation>
    </message>
    <message>
        <source>Print up to N puzzles on a page (default 1, but two small ones in a book).</source>
        <translation>Печатать до N кроссвордов на странице (по умолчанию 1, а в книге — два маленьких).</translation>
    </message>
    <message>
        <source>The subtitle of the book.</source>
        <translation>Подзаголовок книги.</translation>
    </message>
    <message>
        <source>Put your own pages, in Markdown, before the puzzles of a book.</source>
        <translation>Вставить ваши страницы в Markdown перед кроссвордами книги.</translation>
    </message>
    <message>
        <source>Put your own pages, in Markdown, at the end of a book.</source>
        <translation>Вставить ваши страницы в Markdown в конец книги.</translation>
    </message>
    <message>
        <source>The printing service whose limits the book is checked against, and its cover is sized for.</source>
        <translation>Проверить книгу и рассчитать обложку для этой типографии.</translation>
    </message>
    <message>
        <source>Also write the book&apos;s cover to this PDF.</source>
        <translation>Также записать обложку книги в этот PDF.</translation>
    </message>
    <message>
        <source>The design of the cover, which is made from the puzzles.</source>
        <translation>Оформление обложки, которая составляется из кроссвордов.</translation>
    </message>
    <message>
        <source>Show the puzzle with this number on the cover.</source>
        <translation>Показать на обложке кроссворд с этим номером.</translation>
    </message>
    <message>
        <source>Give the cover this colour.</source>
        <translation>Цвет обложки.</translation>
    </message>
    <message>
        <source>Put this image on the front of the cover.</source>
        <translation>Поместить это изображение на лицевую сторону обложки.</translation>
    </message>
    <message>
        <source>The text on the back of the cover.</source>
        <translation>Текст на задней стороне обложки.</translation>
    </message>
    <message>
        <source>Size the spine for cream paper.</source>
        <translation>Рассчитать корешок для кремовой бумаги.</translation>
    </message>
    <message>
        <source>Leave the titles off the sheets, and out of the file&apos;s properties.</source>
        <translation>Не указывать названия на листах и в свойствах файла.</translation>
    </message>
    <message>
        <source>Print this below the grid of a sheet.</source>
        <translation>Напечатать это под сеткой на листе.</translation>
    </message>
    <message>
        <source>the name of a second PDF file</source>
        <translation>имя второго файла PDF</translation>
    </message>
    <message>
        <source>not written, since not every puzzle is proven unique; repair them, or add --force</source>
        <translation>не записано: единственность решения доказана не для всех кроссвордов; исправьте их или добавьте --force</translation>
    </message>
    <message>
        <source>empty cells count as rainbows, since line %1 sets them to 0.</source>
        <translation>пустые клетки считаются радужными, потому что строка %1 записывает в них 0.</translation>
    </message>
    <message>
        <source>Line %1 recurses without end.</source>
        <translation>В строке %1 бесконечная рекурсия.</translation>
    </message>
    <message>
        <source>it was not made from an image</source>
        <translation>он сделан не из изображения</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) changed meanwhile, and were left alone.</source>
        <translation>
            <numerusform>%n кроссворд за это время изменился и оставлен как есть.</numerusform>
            <numerusform>%n кроссворда за это время изменились и оставлены как есть.</numerusform>
            <numerusform>%n кроссвордов за это время изменились и оставлены как есть.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n nonogram(s) with solutions</source>
        <translation>
            <numerusform>%n японский кроссворд с ответом</numerusform>
            <numerusform>%n японских кроссворда с ответами</numerusform>
            <numerusform>%n японских кроссвордов с ответами</numerusform>
        </translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>От %1 до %2</translation>
    </message>
    <message>
        <source>&amp;Cover as PDF…</source>
        <translation>&amp;Обложка в PDF…</translation>
    </message>
    <message>
        <source>Your own pages are cut off after %1 characters</source>
        <translation>Ваши страницы обрезаны после %1 знаков</translation>
    </message>
    <message>
        <source>Images in your own pages are left out</source>
        <translation>Изображения на ваших страницах пропущены</translation>
    </message>
    <message>
        <source>The cover image has %1 dpi, and printers ask for %2</source>
        <translation>У изображения для обложки %1 dpi, а типографии требуют %2</translation>
    </message>
    <message>
        <source>No installed typeface has %1</source>
        <translation>Ни в одном установленном шрифте нет %1</translation>
    </message>
    <message>
        <source>It runs over two pages</source>
        <translation>Занимает две страницы</translation>
    </message>
    <message>
        <source>%1 does not print books of the size %2</source>
        <translation>%1 не печатает книги формата %2</translation>
    </message>
    <message>
        <source>%1 binds %2 to %3 pages of this size, and the book has %4</source>
        <translation>%1 переплетает от %2 до %3 страниц этого формата, а в книге их %4</translation>
    </message>
    <message>
        <source>Clear all marks and the time, and start again?</source>
        <translation>Стереть все отметки и время и начать заново?</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Time ran out before every possible typo was tried.</source>
        <translation>Время истекло раньше, чем были проверены все возможные опечатки.</translation>
    </message>
    <message>
        <source>Count the solutions, up to N.</source>
        <translation>Сосчитать решения, но не больше N.</translation>
    </message>
    <message numerus="yes">
        <source>Exactly %n solution(s)</source>
        <translation>
            <numerusform>Ровно %n решение</numerusform>
            <numerusform>Ровно %n решения</numerusform>
            <numerusform>Ровно %n решений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At least %n solution(s)</source>
        <translation>
            <numerusform>Как минимум %n решение</numerusform>
            <numerusform>Как минимум %n решения</numerusform>
            <numerusform>Как минимум %n решений</numerusform>
        </translation>
    </message>
    <message>
        <source>--%1 does not apply to a book</source>
        <translation>--%1 не применяется к книге</translation>
    </message>
    <message>
        <source>--%1 applies only to a book; add --book</source>
        <translation>--%1 применяется только к книге; добавьте --book</translation>
    </message>
    <message>
        <source>The text on the back is too long, and is cut off</source>
        <translation>Текст на обороте слишком длинный и обрезан</translation>
    </message>
    <message>
        <source>The book has no puzzle %1 for its cover</source>
        <translation>В книге нет кроссворда %1 для обложки</translation>
    </message>
    <message>
        <source>A letter after a number names the colour of its run; the key is below the grid. Runs of different colours may touch.</source>
        <translation>Буква после числа обозначает цвет группы; обозначения даны под сеткой. Группы разного цвета могут соприкасаться.</translation>
    </message>
    <message>
        <source>Of two anchors in one row, the program takes the left one. It should take the right one.</source>
        <translation>Из двух опорных блоков в одной строке программа берёт левый. Нужно брать правый.</translation>
    </message>
    <message>
        <source>Three open cells are just enough for a 3, or for 1 and 1 with a gap. Fill in those rows.</source>
        <translation>Трёх свободных клеток как раз хватает на 3 или на 1 и 1 с промежутком. Заполните эти строки.</translation>
    </message>
    <message>
        <source>Any printing service</source>
        <translation>Любой сервис печати</translation>
    </message>
    <message>
        <source>My own printer</source>
        <translation>Мой принтер</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <translation>Зачеркнуть</translation>
    </message>
    <message>
        <source>Names: %1.</source>
        <translation>Названия: %1.</translation>
    </message>
    <message>
        <source>Print on this paper, or on any size written like 6x9in (default: as in your country).</source>
        <translation>Печатать на этой бумаге или на любом размере, записанном как 6x9in (по умолчанию — как в вашей стране).</translation>
    </message>
    <message>
        <source>the group at %1 ties with it and has its anchor further down (row %2 against %3)</source>
        <translation>у равной ей группы (%1) опорный блок ниже (строка %2 против %3)</translation>
    </message>
    <message>
        <source>the group at %1 ties with it and has its anchor further right (column %2 against %3)</source>
        <translation>у равной ей группы (%1) опорный блок правее (столбец %2 против %3)</translation>
    </message>
    <message>
        <source>line %1 removes a group only in part, and leaves its block at %2. The search may have missed it, or the removal skipped it.</source>
        <translation>строка %1 удаляет группу не целиком и оставляет её блок (%2). Его мог не найти поиск или пропустить код удаления.</translation>
    </message>
    <message>
        <source>The board turns as soon as the group is removed. Blocks should fall before the turn, as well as after it.</source>
        <translation>Поле поворачивается сразу после удаления группы. Блоки должны падать и до поворота, и после.</translation>
    </message>
    <message>
        <source>The next group is chosen as soon as the board has turned. Blocks should fall after the turn, as well as before it.</source>
        <translation>Следующая группа выбирается сразу после поворота. Блоки должны падать и после поворота, и до него.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n wrong mark(s) in other lines too.</source>
        <translation>
            <numerusform>В других линиях ещё %n неверная отметка.</numerusform>
            <numerusform>В других линиях ещё %n неверные отметки.</numerusform>
            <numerusform>В других линиях ещё %n неверных отметок.</numerusform>
        </translation>
    </message>
    <message>
        <source>The faulty line could not be located: Gridwright could not track the program’s board through the game. Print the board after each phase on this input, and compare it with the correct game.</source>
        <translation>Не удалось найти строку с ошибкой: не получилось проследить за полем программы в ходе игры. Выведите поле после каждой фазы на этих данных и сравните с правильной игрой.</translation>
    </message>
    <message>
        <source>line %1 works out the right board, but the program goes on with the old one.</source>
        <translation>строка %1 вычисляет верное поле, но программа продолжает со старым.</translation>
    </message>
    <message>
        <source>line %1 removes the group only in part, although the score counts more blocks.</source>
        <translation>строка %1 удаляет группу лишь частично, хотя в счёте учтено больше блоков.</translation>
    </message>
    <message>
        <source>The cover image is damaged</source>
        <translation>Изображение для обложки повреждено</translation>
    </message>
    <message>
        <source>%1. You can choose another printer: %2</source>
        <translation>%1. Можно выбрать другую типографию: %2</translation>
    </message>
    <message>
        <source>the cover image</source>
        <translation>изображение для обложки</translation>
    </message>
    <message numerus="yes">
        <source>%n board(s) pasted, with no mistake. But the game should go on: step %1 is missing.</source>
        <translation>
            <numerusform>Вставлено %n поле, ошибок нет. Но игра должна продолжаться: не хватает шага %1.</numerusform>
            <numerusform>Вставлено %n поля, ошибок нет. Но игра должна продолжаться: не хватает шага %1.</numerusform>
            <numerusform>Вставлено %n полей, ошибок нет. Но игра должна продолжаться: не хватает шага %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This game leaves the judge’s rules here: the autoplay removes another group.</source>
        <translation>Здесь игра отходит от правил задачи: автоигра удаляет другую группу.</translation>
    </message>
</context>
<context>
    <name>gridwright::AddInkDialog</name>
    <message>
        <source>Add Ink</source>
        <translation>Добавление цвета</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Необязательно</translation>
    </message>
    <message>
        <source>Other &amp;Colour…</source>
        <translation>&amp;Другой цвет…</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Название:</translation>
    </message>
    <message>
        <source>Easy to tell from the colours in use.</source>
        <translation>Легко отличить от уже выбранных цветов.</translation>
    </message>
    <message>
        <source>Hard to tell from %1.</source>
        <translation>Легко спутать: %1.</translation>
    </message>
    <message>
        <source>Looks like %1 to people with red-green colour blindness.</source>
        <translation>При красно-зелёном дальтонизме легко спутать: %1.</translation>
    </message>
    <message>
        <source>Looks like %1 in greyscale.</source>
        <translation>В оттенках серого легко спутать: %1.</translation>
    </message>
    <message>
        <source>the background</source>
        <translation>фон</translation>
    </message>
</context>
<context>
    <name>gridwright::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>gridwright::BlockTab</name>
    <message>
        <source>Writing the trace…</source>
        <translation>Запись трассировки…</translation>
    </message>
    <message>
        <source>New Board</source>
        <translation>Новое поле</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardComparison</name>
    <message>
        <source>Correct game</source>
        <translation>Верная игра</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardDocument</name>
    <message numerus="yes">
        <source>%1 × %1, %n colour(s)</source>
        <translation>
            <numerusform>%1 × %1, %n цвет</numerusform>
            <numerusform>%1 × %1, %n цвета</numerusform>
            <numerusform>%1 × %1, %n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>Block board (*.txt)</source>
        <translation>Поле с блоками (*.txt)</translation>
    </message>
    <message>
        <source>Block board</source>
        <translation>Поле с блоками</translation>
    </message>
    <message>
        <source>the notes around the board</source>
        <translation>заметки вокруг поля</translation>
    </message>
    <message>
        <source>the text that is not valid UTF-8 (it is saved as “�”)</source>
        <translation>текст, который не в кодировке UTF-8 (он сохранится как «�»)</translation>
    </message>
    <message>
        <source>Change the Board’s Size</source>
        <translation>Изменение размера поля</translation>
    </message>
    <message>
        <source>Change the Number of Colours</source>
        <translation>Изменение числа цветов</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardEditor</name>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>Export the &amp;Trace…</source>
        <translation>Экспорт &amp;трассировки…</translation>
    </message>
    <message>
        <source>Save Current &amp;Position…</source>
        <translation>Сохранить текущую &amp;позицию…</translation>
    </message>
    <message>
        <source>&amp;Copy the Board</source>
        <translation>&amp;Копировать поле</translation>
    </message>
    <message>
        <source>&amp;Generate a Board…</source>
        <translation>&amp;Сгенерировать поле…</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>I Got a &amp;Different Score…</source>
        <translation>У меня &amp;другой счёт…</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Find the mistake that gives your program’s answer on this board</source>
        <translation>Найти ошибку, которая даёт ответ вашей программы на этом поле</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message numerus="yes">
        <source>%1 × %1, %n colour(s)</source>
        <translation>
            <numerusform>%1 × %1, %n цвет</numerusform>
            <numerusform>%1 × %1, %n цвета</numerusform>
            <numerusform>%1 × %1, %n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>Generate a Board</source>
        <translation>Генерация поля</translation>
    </message>
    <message>
        <source>Save Current Position</source>
        <translation>Сохранение текущей позиции</translation>
    </message>
    <message>
        <source>Export the Trace</source>
        <translation>Экспорт трассировки</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Текст (*.txt)</translation>
    </message>
    <message>
        <source>Export the Position as an &amp;Image…</source>
        <translation>Экспорт позиции в &amp;изображение…</translation>
    </message>
    <message>
        <source>&amp;Raw Values, Counting from 0</source>
        <translation>Ис&amp;ходные значения, нумерация с 0</translation>
    </message>
    <message>
        <source>Export the Position</source>
        <translation>Экспорт позиции</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>Изображение PNG (*.png)</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>Изображение SVG (*.svg)</translation>
    </message>
    <message>
        <source>Present on the F&amp;ull Screen</source>
        <translation>Показ на весь &amp;экран</translation>
    </message>
</context>
<context>
    <name>gridwright::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message numerus="yes">
        <source>In %n group(s).</source>
        <translation>
            <numerusform>В %n группе.</numerusform>
            <numerusform>В %n группах.</numerusform>
            <numerusform>В %n группах.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In a group of %n block(s).</source>
        <translation>
            <numerusform>В группе из %n блока.</numerusform>
            <numerusform>В группе из %n блоков.</numerusform>
            <numerusform>В группе из %n блоков.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CandidateGallery</name>
    <message>
        <source>Styles</source>
        <translation>Стили</translation>
    </message>
    <message numerus="yes">
        <source>%n ink(s)</source>
        <translation>
            <numerusform>%n цвет</numerusform>
            <numerusform>%n цвета</numerusform>
            <numerusform>%n цветов</numerusform>
        </translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>с исправлением</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>Рисуется…</translation>
    </message>
</context>
<context>
    <name>gridwright::ClueBar</name>
    <message>
        <source>Row clues</source>
        <translation>Ключи строк</translation>
    </message>
    <message>
        <source>Column clues</source>
        <translation>Ключи столбцов</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Строка %1: %2</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Столбец %1: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::ClueEditor</name>
    <message>
        <source>Enter applies it. Up and Down go to the next line.</source>
        <translation>Enter — применить. Стрелки вверх и вниз — к соседней линии.</translation>
    </message>
    <message>
        <source>Expected numbers, such as “3 1 2”.</source>
        <translation>Ожидаются числа, например «3 1 2».</translation>
    </message>
    <message>
        <source>Expected numbers with the letters of inks, such as “3a 1b”.</source>
        <translation>Ожидаются числа с буквами цветов, например «3a 1b».</translation>
    </message>
    <message>
        <source>Edit a Clue</source>
        <translation>Правка ключа</translation>
    </message>
</context>
<context>
    <name>gridwright::ClueGridView</name>
    <message>
        <source>%1 Row clue: %2. Column clue: %3.</source>
        <translation>%1 Ключ строки: %2. Ключ столбца: %3.</translation>
    </message>
</context>
<context>
    <name>gridwright::ClueSheet</name>
    <message>
        <source>Pla&amp;y</source>
        <translation>Р&amp;ешать</translation>
    </message>
    <message>
        <source>Show Pict&amp;ure</source>
        <translation>Показать рис&amp;унок</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>The file:</source>
        <translation>Файл:</translation>
    </message>
    <message numerus="yes">
        <source>The file, with %n unused line(s):</source>
        <translation>
            <numerusform>Файл, лишняя %n строка:</numerusform>
            <numerusform>Файл, лишние %n строки:</numerusform>
            <numerusform>Файл, лишних %n строк:</numerusform>
        </translation>
    </message>
    <message>
        <source>T&amp;itle:</source>
        <translation>На&amp;звание:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Строки:</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Столбцы:</translation>
    </message>
    <message>
        <source>Solve it yourself, with hints if you want them</source>
        <translation>Решите сами, при желании с подсказками</translation>
    </message>
    <message>
        <source>Find the picture, and open it in the editor</source>
        <translation>Найти рисунок и открыть его в редакторе</translation>
    </message>
    <message>
        <source>Insert a Line</source>
        <translation>Вставить линию</translation>
    </message>
    <message>
        <source>Delete the Line</source>
        <translation>Удалить линию</translation>
    </message>
    <message>
        <source>Ctrl+Del</source>
        <translation>Ctrl+Del</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>Поменять строки и столбцы</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Поменять</translation>
    </message>
    <message>
        <source>Go to the Corrections</source>
        <translation>Перейти к исправлениям</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Choose the colour of “%1”</source>
        <translation>Выбрать цвет для «%1»</translation>
    </message>
    <message>
        <source>Change a Colour</source>
        <translation>Смена цвета</translation>
    </message>
    <message>
        <source>The image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Insert Line</source>
        <translation>Вставить линию</translation>
    </message>
    <message>
        <source>Delete Line</source>
        <translation>Удалить линию</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n filled cell(s)</source>
        <translation>
            <numerusform>%1, в них %n закрашенная клетка</numerusform>
            <numerusform>%1, в них %n закрашенные клетки</numerusform>
            <numerusform>%1, в них %n закрашенных клеток</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::CluesDocument</name>
    <message>
        <source>Typed clues</source>
        <translation>Набранные ключи</translation>
    </message>
    <message>
        <source>Unfinished clues (*.%1)</source>
        <translation>Недописанные ключи (*.%1)</translation>
    </message>
    <message>
        <source>Being typed</source>
        <translation>Идёт набор</translation>
    </message>
</context>
<context>
    <name>gridwright::CluesPage</name>
    <message>
        <source>Check these clues against the file, at line %1: %2.</source>
        <translation>Сверьте эти ключи с файлом, строка %1: %2.</translation>
    </message>
    <message>
        <source>Check these clues against the file: %1.</source>
        <translation>Сверьте эти ключи с файлом: %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::Coach</name>
    <message>
        <source>Follow the Hint</source>
        <translation>Ход по подсказке</translation>
    </message>
</context>
<context>
    <name>gridwright::CodeView</name>
    <message>
        <source>Your program</source>
        <translation>Ваша программа</translation>
    </message>
    <message>
        <source>Paste your solution here, or open its file.</source>
        <translation>Вставьте сюда своё решение или откройте его файл.</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionDocument</name>
    <message>
        <source>Undecided: stopped</source>
        <translation>Не определено: остановлено</translation>
    </message>
    <message>
        <source>Puzzle %1</source>
        <translation>Кроссворд %1</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублирование</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Сортировка</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n кроссворд</numerusform>
            <numerusform>%n кроссворда</numerusform>
            <numerusform>%n кроссвордов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n to check</source>
        <translation>
            <numerusform>проверить: %n</numerusform>
            <numerusform>проверить: %n</numerusform>
            <numerusform>проверить: %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>Поменять строки и столбцы</translation>
    </message>
    <message>
        <source>Update from File</source>
        <translation>Обновить из файла</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionModel</name>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Duplicate of no. %1</source>
        <translation>Повтор № %1</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименование</translation>
    </message>
    <message>
        <source>Set the Author</source>
        <translation>Смена автора</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>Кроссворд</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вердикт</translation>
    </message>
    <message>
        <source>Set the Difficulty</source>
        <translation>Задать сложность</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Its file has changed</source>
        <translation>Его файл изменился</translation>
    </message>
    <message>
        <source>Added from %1</source>
        <translation>Добавлен из %1</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionPage</name>
    <message>
        <source>&amp;Collection</source>
        <translation>С&amp;борник</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>&amp;Add</source>
        <translation>&amp;Добавить</translation>
    </message>
    <message>
        <source>&amp;Files…</source>
        <translation>&amp;Файлы…</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>Добавление кроссвордов</translation>
    </message>
    <message>
        <source>A Fol&amp;der…</source>
        <translation>&amp;Папку…</translation>
    </message>
    <message>
        <source>Add a Folder of Puzzles</source>
        <translation>Добавление папки с кроссвордами</translation>
    </message>
    <message>
        <source>The &amp;Open Puzzles</source>
        <translation>&amp;Открытые кроссворды</translation>
    </message>
    <message>
        <source>No single puzzle is open.</source>
        <translation>Нет открытых отдельных кроссвордов.</translation>
    </message>
    <message>
        <source>A &amp;New Puzzle…</source>
        <translation>&amp;Новый кроссворд…</translation>
    </message>
    <message>
        <source>Add a Puzzle</source>
        <translation>Добавление кроссворда</translation>
    </message>
    <message>
        <source>&amp;Sort</source>
        <translation>&amp;Сортировать</translation>
    </message>
    <message>
        <source>By &amp;Title</source>
        <translation>По &amp;названию</translation>
    </message>
    <message>
        <source>By &amp;Size</source>
        <translation>По &amp;размеру</translation>
    </message>
    <message>
        <source>By &amp;Difficulty</source>
        <translation>По &amp;сложности</translation>
    </message>
    <message>
        <source>By &amp;Verdict</source>
        <translation>По &amp;вердикту</translation>
    </message>
    <message>
        <source>&amp;Open the Puzzle</source>
        <translation>&amp;Открыть кроссворд</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Переименовать</translation>
    </message>
    <message>
        <source>&amp;Credits…</source>
        <translation>&amp;Авторство…</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>Ду&amp;блировать</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>&amp;Выше</translation>
    </message>
    <message>
        <source>Alt+Up</source>
        <translation>Alt+Up</translation>
    </message>
    <message>
        <source>Move &amp;Down</source>
        <translation>&amp;Ниже</translation>
    </message>
    <message>
        <source>Alt+Down</source>
        <translation>Alt+Down</translation>
    </message>
    <message>
        <source>&amp;Test-solve</source>
        <translation>Ре&amp;шать</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>Hide the pictures, and open the puzzles for solving</source>
        <translation>Скрыть рисунки и открывать кроссворды для решения</translation>
    </message>
    <message>
        <source>No. %1, “%2”, is a duplicate of no. %3.</source>
        <translation>№ %1, «%2», повторяет № %3.</translation>
    </message>
    <message>
        <source>Set the Credits</source>
        <translation>Смена авторства</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n кроссворд</numerusform>
            <numerusform>%n кроссворда</numerusform>
            <numerusform>%n кроссвордов</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>выделено %1</translation>
    </message>
    <message>
        <source>Double-click a puzzle to open it, or drag it to another place.</source>
        <translation>Двойной щелчок открывает кроссворд, перетаскивание меняет его место.</translation>
    </message>
    <message>
        <source>R&amp;epair All</source>
        <translation>Исправить вс&amp;е</translation>
    </message>
    <message>
        <source>By &amp;Changing Cells</source>
        <translation>&amp;Меняя клетки</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>By &amp;Giving Cells</source>
        <translation>&amp;Открывая клетки</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>No puzzles yet. Drop puzzle files, images or a folder here, or use Add.</source>
        <translation>Кроссвордов пока нет. Перетащите сюда файлы, изображения или папку либо нажмите «Добавить».</translation>
    </message>
    <message>
        <source>Another St&amp;yle…</source>
        <translation>Дру&amp;гой стиль…</translation>
    </message>
    <message>
        <source>By &amp;Length</source>
        <translation>По &amp;длительности</translation>
    </message>
    <message>
        <source>Update from &amp;File</source>
        <translation>Обновить из фа&amp;йла</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s) changed in the original file. Updating replaces the collection&apos;s copy, and can be undone.</source>
        <translation>
            <numerusform>%n кроссворд изменился в исходном файле. Обновление заменит копию в сборнике; его можно отменить.</numerusform>
            <numerusform>%n кроссворда изменились в исходных файлах. Обновление заменит копии в сборнике; его можно отменить.</numerusform>
            <numerusform>%n кроссвордов изменились в исходных файлах. Обновление заменит копии в сборнике; его можно отменить.</numerusform>
        </translation>
    </message>
    <message>
        <source>Update from File</source>
        <translation>Обновить из файла</translation>
    </message>
    <message>
        <source>Changing the puzzles…</source>
        <translation>Изменение кроссвордов…</translation>
    </message>
    <message>
        <source>Make Eas&amp;ier</source>
        <translation>Сделать про&amp;ще</translation>
    </message>
    <message>
        <source>Make &amp;Harder</source>
        <translation>Сделать сло&amp;жнее</translation>
    </message>
    <message>
        <source>Makes some puzzles smaller, easier or harder, and sorts the collection from easy to hard</source>
        <translation>Делает часть кроссвордов меньше, проще или сложнее и сортирует сборник от простых к сложным</translation>
    </message>
    <message>
        <source>Arrange</source>
        <translation>Состав</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Change the Print Settings</source>
        <translation>Изменение настроек печати</translation>
    </message>
    <message>
        <source>Li&amp;st of Puzzles</source>
        <translation>Катало&amp;г кроссвордов</translation>
    </message>
    <message>
        <source>Ad&amp;just from Easy to Hard…</source>
        <translation>По нараста&amp;ющей…</translation>
    </message>
    <message>
        <source>Easy to Hard…</source>
        <translation>От простых…</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionTable</name>
    <message>
        <source>Puzzles</source>
        <translation>Кроссворды</translation>
    </message>
</context>
<context>
    <name>gridwright::CollectionTasks</name>
    <message numerus="yes">
        <source>Repaired %n puzzle(s).</source>
        <translation>
            <numerusform>Исправлен %n кроссворд.</numerusform>
            <numerusform>Исправлены %n кроссворда.</numerusform>
            <numerusform>Исправлено %n кроссвордов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make Easier</source>
        <translation>Сделать проще</translation>
    </message>
    <message>
        <source>Make Harder</source>
        <translation>Сделать сложнее</translation>
    </message>
    <message numerus="yes">
        <source>Made %n puzzle(s) easier.</source>
        <translation>
            <numerusform>Упрощён %n кроссворд.</numerusform>
            <numerusform>Упрощены %n кроссворда.</numerusform>
            <numerusform>Упрощено %n кроссвордов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Made %n puzzle(s) harder.</source>
        <translation>
            <numerusform>Усложнён %n кроссворд.</numerusform>
            <numerusform>Усложнены %n кроссворда.</numerusform>
            <numerusform>Усложнено %n кроссвордов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n puzzle(s), and sorted all from easy to hard.</source>
        <translation>
            <numerusform>Изменён %n кроссворд; все отсортированы от простых к сложным.</numerusform>
            <numerusform>Изменены %n кроссворда; все отсортированы от простых к сложным.</numerusform>
            <numerusform>Изменено %n кроссвордов; все отсортированы от простых к сложным.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Redrew %n puzzle(s).</source>
        <translation>
            <numerusform>Перерисован %n кроссворд.</numerusform>
            <numerusform>Перерисованы %n кроссворда.</numerusform>
            <numerusform>Перерисовано %n кроссвордов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Redraw Smaller</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Change the Style</source>
        <translation>Смена стиля</translation>
    </message>
    <message>
        <source>The puzzles are still being changed. Wait for that, or cancel it.</source>
        <translation>Кроссворды ещё изменяются. Дождитесь конца или отмените.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>No puzzle was changed.</source>
        <translation>Ни одна головоломка не изменилась.</translation>
    </message>
    <message>
        <source>Adjust from Easy to Hard</source>
        <translation>Выстроить по нарастающей</translation>
    </message>
    <message>
        <source>&amp;Keep the Sizes</source>
        <translation>&amp;Сохранить размеры</translation>
    </message>
    <message>
        <source>Draw Some &amp;Smaller</source>
        <translation>&amp;Уменьшить некоторые</translation>
    </message>
    <message>
        <source>Change the pictures so that the puzzles range from easy to hard?</source>
        <translation>Изменить рисунки так, чтобы кроссворды шли от лёгких к трудным?</translation>
    </message>
    <message>
        <source>A few cells change to make a puzzle easier or harder. To keep the pictures as they are, sort by difficulty instead.</source>
        <translation>Чтобы кроссворд стал легче или труднее, меняется несколько клеток. Чтобы не менять рисунки, отсортируйте по сложности.</translation>
    </message>
    <message>
        <source>C&amp;hange the Pictures</source>
        <translation>&amp;Изменить рисунки</translation>
    </message>
    <message>
        <source>Small puzzles make an easy start, but show less detail.</source>
        <translation>С маленьких кроссвордов легче начинать, но в них меньше деталей.</translation>
    </message>
</context>
<context>
    <name>gridwright::Commentary</name>
    <message>
        <source>Search for groups</source>
        <translation>Поиск групп</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Следующий шаг</translation>
    </message>
    <message>
        <source>Pause to see why a group is chosen.</source>
        <translation>Поставьте на паузу, чтобы увидеть, почему выбрана группа.</translation>
    </message>
    <message>
        <source>Scan in reading order for a coloured block that is not visited yet.</source>
        <translation>Ищем в порядке чтения цветной блок, который ещё не посещён.</translation>
    </message>
    <message numerus="yes">
        <source>Flood-fill from the anchor through blocks of its colour and rainbows: %n block(s).</source>
        <translation>
            <numerusform>Обходим от опорного блока его цвет и радужные: %n блок.</numerusform>
            <numerusform>Обходим от опорного блока его цвет и радужные: %n блока.</numerusform>
            <numerusform>Обходим от опорного блока его цвет и радужные: %n блоков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark its rainbows as not visited, so that the next group can use them too.</source>
        <translation>Снимаем отметку с радужных блоков, чтобы они достались и следующей группе.</translation>
    </message>
    <message>
        <source>Take a step to watch the search for groups.</source>
        <translation>Сделайте шаг, чтобы увидеть поиск групп.</translation>
    </message>
    <message>
        <source>Which group does the autoplay take? Click it.</source>
        <translation>Какую группу возьмёт автоигра? Щёлкните по ней.</translation>
    </message>
    <message>
        <source>Remove the raised group. With it, a final score of %1 is possible.</source>
        <translation>Удалите приподнятую группу. С ней можно довести счёт до %1.</translation>
    </message>
    <message>
        <source>Group %1 is removed. The autoplay would have removed group A.</source>
        <translation>Удаляется группа %1. Автоигра удалила бы группу A.</translation>
    </message>
    <message>
        <source>Right!</source>
        <translation>Верно!</translation>
    </message>
    <message>
        <source>Which group does the autoplay take?</source>
        <translation>Какую группу возьмёт автоигра?</translation>
    </message>
    <message>
        <source>No, that was group %1. Group A had colour %2 and its anchor at row %3, column %4.</source>
        <translation>Нет, это была группа %1. У группы A был цвет %2 и опорный блок в строке %3, столбце %4.</translation>
    </message>
</context>
<context>
    <name>gridwright::CornerPreview</name>
    <message>
        <source>Preview</source>
        <translation>Миниатюра</translation>
    </message>
</context>
<context>
    <name>gridwright::CornerView</name>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Space chooses the next corner. Arrow keys move it, and with Shift more finely.</source>
        <translation>Пробел выбирает следующий угол. Стрелки двигают его, а с Shift — точнее.</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Левый верхний</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Правый верхний</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Правый нижний</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Левый нижний</translation>
    </message>
</context>
<context>
    <name>gridwright::CornersDialog</name>
    <message>
        <source>Read as a Puzzle</source>
        <translation>Прочитать как кроссворд</translation>
    </message>
    <message>
        <source>Reading the image…</source>
        <translation>Чтение изображения…</translation>
    </message>
    <message>
        <source>Drag the four corners onto those of the playing area, without the clues.</source>
        <translation>Перетащите четыре угла на углы сетки, без ключей.</translation>
    </message>
    <message>
        <source>&amp;Read</source>
        <translation>&amp;Прочитать</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>No puzzle was found within these corners.</source>
        <translation>В этих границах кроссворд не найден.</translation>
    </message>
</context>
<context>
    <name>gridwright::CreditsDialog</name>
    <message>
        <source>Credits</source>
        <translation>Авторство</translation>
    </message>
    <message numerus="yes">
        <source>For %n selected puzzle(s):</source>
        <translation>
            <numerusform>Для %n выбранного кроссворда:</numerusform>
            <numerusform>Для %n выбранных кроссвордов:</numerusform>
            <numerusform>Для %n выбранных кроссвордов:</numerusform>
        </translation>
    </message>
    <message>
        <source>Varies; left unchanged</source>
        <translation>Различается; останется как есть</translation>
    </message>
    <message>
        <source>&amp;Author:</source>
        <translation>&amp;Автор:</translation>
    </message>
    <message>
        <source>Co&amp;pyright:</source>
        <translation>&amp;Права:</translation>
    </message>
    <message>
        <source>&amp;Licence:</source>
        <translation>&amp;Лицензия:</translation>
    </message>
    <message>
        <source>&amp;Section of the book:</source>
        <translation>&amp;Раздел книги:</translation>
    </message>
    <message>
        <source>Printed &amp;difficulty:</source>
        <translation>Печатаемая &amp;сложность:</translation>
    </message>
</context>
<context>
    <name>gridwright::CropView</name>
    <message>
        <source>Drag to crop. Arrow keys move the frame, and Shift with them resizes it.</source>
        <translation>Выделите область для обрезки. Стрелки двигают рамку, а вместе с Shift меняют её размер.</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Drag over a part of the image. Arrow keys move the brush, and Space paints.</source>
        <translation>Проведите по части изображения. Стрелки двигают кисть, пробел ставит мазок.</translation>
    </message>
</context>
<context>
    <name>gridwright::DifficultyLayer</name>
    <message>
        <source>%1, once %2% of the cells are solved</source>
        <translation>%1, когда решено %2% клеток</translation>
    </message>
    <message>
        <source>Not found in time</source>
        <translation>Не найдено вовремя</translation>
    </message>
    <message>
        <source>Needs a guess</source>
        <translation>Нужно угадывать</translation>
    </message>
</context>
<context>
    <name>gridwright::DifficultyView</name>
    <message>
        <source>&amp;Difficulty Map</source>
        <translation>&amp;Карта сложности</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Difficulty map</source>
        <translation>Карта сложности</translation>
    </message>
    <message>
        <source>Found early</source>
        <translation>Найдено рано</translation>
    </message>
    <message>
        <source>late</source>
        <extracomment>The other end of the scale from &quot;Found early&quot;.</extracomment>
        <translation>поздно</translation>
    </message>
    <message>
        <source>Bottleneck</source>
        <translation>Узкое место</translation>
    </message>
    <message>
        <source>An estimate; not tested with human solvers.</source>
        <translation>Расчётная оценка, на людях не проверялась.</translation>
    </message>
</context>
<context>
    <name>gridwright::Document</name>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
</context>
<context>
    <name>gridwright::DocumentList</name>
    <message>
        <source>Open documents</source>
        <translation>Открытые документы</translation>
    </message>
    <message>
        <source>&amp;Close “%1”</source>
        <translation>&amp;Закрыть «%1»</translation>
    </message>
</context>
<context>
    <name>gridwright::DocumentTree</name>
    <message>
        <source>unsaved changes</source>
        <translation>есть несохранённые изменения</translation>
    </message>
</context>
<context>
    <name>gridwright::EditPage</name>
    <message>
        <source>Final score</source>
        <translation>Итоговый счёт</translation>
    </message>
    <message>
        <source>Size N:</source>
        <translation>Размер N:</translation>
    </message>
    <message>
        <source>Colours M:</source>
        <translation>Цветов M:</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Вы&amp;делить всё</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>The judge’s boards have N up to %1 and M up to %2.</source>
        <translation>В тестах задачи N не больше %1, а M не больше %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n empty cell(s). The judge’s boards have none.</source>
        <translation>
            <numerusform>%n пустая клетка. В тестах задачи их не бывает.</numerusform>
            <numerusform>%n пустые клетки. В тестах задачи их не бывает.</numerusform>
            <numerusform>%n пустых клеток. В тестах задачи их не бывает.</numerusform>
        </translation>
    </message>
    <message>
        <source>This board is within the judge’s limits.</source>
        <translation>Поле соответствует ограничениям задачи.</translation>
    </message>
    <message numerus="yes">
        <source>The autoplay takes %n step(s).</source>
        <translation>
            <numerusform>Автоигра занимает %n шаг.</numerusform>
            <numerusform>Автоигра занимает %n шага.</numerusform>
            <numerusform>Автоигра занимает %n шагов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
</context>
<context>
    <name>gridwright::ExamplesMenu</name>
    <message>
        <source>E&amp;xamples</source>
        <translation>Пример&amp;ы</translation>
    </message>
</context>
<context>
    <name>gridwright::ExplainDialog</name>
    <message>
        <source>Type the score that your program prints for this board. Gridwright replays the board under each known mistake, and shows those that give your number.</source>
        <translation>Введите счёт, который ваша программа выводит для этого поля. Gridwright сыграет партию с каждой из известных ошибок и покажет те, что дают ваше число.</translation>
    </message>
    <message>
        <source>I Got a Different Score</source>
        <translation>У меня другой счёт</translation>
    </message>
    <message>
        <source>&amp;My program’s answer:</source>
        <translation>Ответ &amp;моей программы:</translation>
    </message>
    <message>
        <source>&amp;Explain</source>
        <translation>&amp;Объяснить</translation>
    </message>
    <message>
        <source>Copy the &amp;Board</source>
        <translation>&amp;Копировать поле</translation>
    </message>
    <message>
        <source>Copy the board in the judge’s format, as input for your program</source>
        <translation>Копировать поле в формате задачи как ввод для вашей программы</translation>
    </message>
    <message>
        <source>Trying the known mistakes…</source>
        <translation>Проверка известных ошибок…</translation>
    </message>
    <message>
        <source>&amp;Known mistakes</source>
        <translation>&amp;Известные ошибки</translation>
    </message>
    <message>
        <source>Compare &amp;printed boards</source>
        <translation>&amp;Сравнение полей</translation>
    </message>
    <message>
        <source>The answer must be a whole number.</source>
        <translation>Ответ должен быть целым числом.</translation>
    </message>
    <message>
        <source>If the judge still refuses your program, “Debug My Program” finds a board that it gets wrong.</source>
        <translation>Если проверяющая система всё равно не принимает программу, команда «Отладить программу» найдёт поле, на котором она ошибается.</translation>
    </message>
    <message>
        <source>One score can match by chance; “Debug My Program” checks many boards.</source>
        <translation>Один счёт может совпасть случайно; «Отладить программу» проверяет много полей.</translation>
    </message>
</context>
<context>
    <name>gridwright::FixBox</name>
    <message>
        <source>&amp;Accept the Fix</source>
        <translation>&amp;Принять исправление</translation>
    </message>
    <message>
        <source>&amp;Next Kind of Fix</source>
        <translation>&amp;Другое исправление</translation>
    </message>
    <message>
        <source>&amp;Find a Fix</source>
        <translation>&amp;Найти исправление</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>Find Cells to &amp;Give</source>
        <translation>Найти, какие клетки от&amp;крыть</translation>
    </message>
    <message>
        <source>Ctrl+G</source>
        <translation>Ctrl+G</translation>
    </message>
    <message>
        <source>Offer Fixes While Drawin&amp;g</source>
        <translation>Предлагать исправления при рисовании</translation>
    </message>
    <message>
        <source>Smoothest</source>
        <translation>Плавно</translation>
    </message>
    <message>
        <source>Fewest</source>
        <translation>Меньше</translation>
    </message>
    <message>
        <source>Changes that keep the outlines smooth</source>
        <translation>Изменения, при которых контуры остаются плавными</translation>
    </message>
    <message>
        <source>As few changes as could be found</source>
        <translation>Наименьшее найденное число изменений</translation>
    </message>
    <message>
        <source>The picture stays as it is, and solvers are shown some cells from the start</source>
        <translation>Рисунок не меняется, а несколько клеток открыты с самого начала</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n клетка</numerusform>
            <numerusform>%n клетки</numerusform>
            <numerusform>%n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Change %n cell(s)</source>
        <translation>
            <numerusform>Изменить %n клетку</numerusform>
            <numerusform>Изменить %n клетки</numerusform>
            <numerusform>Изменить %n клеток</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Give %n cell(s)</source>
        <translation>
            <numerusform>Открыть %n клетку</numerusform>
            <numerusform>Открыть %n клетки</numerusform>
            <numerusform>Открыть %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>The locked cells prevent every fix. Unlock some of them.</source>
        <translation>Закреплённые клетки исключают любое исправление. Открепите часть из них.</translation>
    </message>
    <message>
        <source>Looking for a fix…</source>
        <translation>Поиск исправления…</translation>
    </message>
    <message>
        <source>No fix was found in time.</source>
        <translation>Исправление не найдено за отведённое время.</translation>
    </message>
    <message>
        <source>The small squares show what would change.</source>
        <translation>Маленькие квадраты показывают, что изменится.</translation>
    </message>
    <message>
        <source>Solvers would be shown the marked cells from the start.</source>
        <translation>Отмеченные клетки будут открыты с самого начала.</translation>
    </message>
    <message>
        <source>Keep Trying</source>
        <translation>Искать дальше</translation>
    </message>
    <message>
        <source>Find a Fix</source>
        <translation>Исправить</translation>
    </message>
    <message>
        <source>Give away</source>
        <translation>Открыть</translation>
    </message>
</context>
<context>
    <name>gridwright::GameDetails</name>
    <message>
        <source>Groups</source>
        <translation>Группы</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
</context>
<context>
    <name>gridwright::GamePage</name>
    <message>
        <source>Whether the buttons and the timeline move by a step or by a phase</source>
        <translation>Как перемещают кнопки и шкала времени: по шагам или по фазам</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>По шагам</translation>
    </message>
    <message>
        <source>By phase</source>
        <translation>По фазам</translation>
    </message>
    <message>
        <source>There is no group here. A group needs at least two blocks, and at least one must be coloured.</source>
        <translation>Здесь нет группы. Нужно не меньше двух блоков, и хотя бы один из них цветной.</translation>
    </message>
    <message>
        <source>Several groups share this rainbow. Click a coloured block.</source>
        <translation>Этот радужный блок входит в несколько групп. Щёлкните цветной блок.</translation>
    </message>
    <message>
        <source>Always Outline &amp;Group B</source>
        <translation>Всегда обводить группу &amp;B</translation>
    </message>
    <message>
        <source>Show the &amp;Search</source>
        <translation>Показывать поиск</translation>
    </message>
    <message>
        <source>Show Pseudo&amp;code</source>
        <translation>Показывать псевдокод</translation>
    </message>
</context>
<context>
    <name>gridwright::GameSession</name>
    <message>
        <source>Remove a Group</source>
        <translation>Удаление группы</translation>
    </message>
    <message>
        <source>Watch the Best Game</source>
        <translation>Просмотр лучшей игры</translation>
    </message>
</context>
<context>
    <name>gridwright::GameTab</name>
    <message>
        <source>Stop the work that is still running?</source>
        <translation>Остановить незавершённую работу?</translation>
    </message>
    <message>
        <source>An export, a print or a change of puzzles has not finished.</source>
        <translation>Экспорт, печать или изменение кроссвордов ещё не закончены.</translation>
    </message>
    <message>
        <source>&amp;Keep Working</source>
        <translation>&amp;Продолжить</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Прервать</translation>
    </message>
</context>
<context>
    <name>gridwright::GenerateDialog</name>
    <message>
        <source>&amp;Fill with random blocks</source>
        <translation>Заполнить &amp;случайными блоками</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>&amp;Another Seed</source>
        <translation>&amp;Другое зерно</translation>
    </message>
    <message>
        <source>Size &amp;N:</source>
        <translation>Раз&amp;мер N:</translation>
    </message>
    <message>
        <source>Colours &amp;M:</source>
        <translation>&amp;Цветов M:</translation>
    </message>
    <message>
        <source>&amp;Black blocks:</source>
        <translation>&amp;Чёрные блоки:</translation>
    </message>
    <message>
        <source>&amp;Rainbows:</source>
        <translation>&amp;Радужные:</translation>
    </message>
    <message>
        <source>&amp;Seed:</source>
        <translation>&amp;Зерно:</translation>
    </message>
</context>
<context>
    <name>gridwright::GradeBox</name>
    <message>
        <source>Just changed</source>
        <translation>Только что изменена</translation>
    </message>
    <message>
        <source>Eas&amp;ier</source>
        <translation>Про&amp;ще</translation>
    </message>
    <message>
        <source>&amp;Harder</source>
        <translation>Сло&amp;жнее</translation>
    </message>
    <message>
        <source>Grade %1 of 5 · %2</source>
        <translation>Сложность %1 из 5 · %2</translation>
    </message>
    <message>
        <source>No small change was found that makes it “%1”. The picture is unchanged.</source>
        <translation>Не найдено небольшого изменения, дающего сложность «%1». Рисунок остался прежним.</translation>
    </message>
    <message numerus="yes">
        <source>The %n outlined cell(s) changed.</source>
        <translation>
            <numerusform>Изменилась %n обведённая клетка.</numerusform>
            <numerusform>Изменились %n обведённые клетки.</numerusform>
            <numerusform>Изменилось %n обведённых клеток.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::GridView</name>
    <message>
        <source>Row %1, column %2: %3.</source>
        <translation>Строка %1, столбец %2: %3.</translation>
    </message>
</context>
<context>
    <name>gridwright::GroupComparison</name>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Rainbows</source>
        <translation>Радужные</translation>
    </message>
    <message>
        <source>Anchor row</source>
        <translation>Строка опорного</translation>
    </message>
    <message>
        <source>Anchor column</source>
        <translation>Столбец опорного</translation>
    </message>
    <message>
        <source>The groups are compared from the top row down: at the first difference, the larger number wins. The anchor is the group’s first coloured block.</source>
        <translation>Группы сравниваются сверху вниз: при первом различии побеждает большее число. Опорный блок — первый цветной блок группы.</translation>
    </message>
</context>
<context>
    <name>gridwright::GroupModel</name>
    <message>
        <source>The row and column of the group’s first coloured block</source>
        <translation>Строка и столбец первого цветного блока группы</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Группа</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Rainbows</source>
        <translation>Радужн.</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Опорный</translation>
    </message>
</context>
<context>
    <name>gridwright::HelpDialog</name>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>Keys and mouse</source>
        <translation>Клавиши и мышь</translation>
    </message>
    <message>
        <source>Nonogram rules</source>
        <translation>Правила кроссвордов</translation>
    </message>
    <message>
        <source>Block game rules</source>
        <translation>Правила игры в блоки</translation>
    </message>
    <message>
        <source>On a grid</source>
        <translation>На сетке</translation>
    </message>
    <message>
        <source>Left button, or Space</source>
        <translation>Левая кнопка или пробел</translation>
    </message>
    <message>
        <source>Right button, or Backspace</source>
        <translation>Правая кнопка или Backspace</translation>
    </message>
    <message>
        <source>Erase.</source>
        <translation>Стирать.</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Стрелки</translation>
    </message>
    <message>
        <source>Move the cursor; with Ctrl, by five cells.</source>
        <translation>Двигать курсор; с Ctrl — на пять клеток.</translation>
    </message>
    <message>
        <source>Home, End, Page Up, Page Down</source>
        <translation>Home, End, Page Up, Page Down</translation>
    </message>
    <message>
        <source>Move the cursor to an edge.</source>
        <translation>Переместить курсор к краю.</translation>
    </message>
    <message>
        <source>Enter, arrows, Enter</source>
        <translation>Enter, стрелки, Enter</translation>
    </message>
    <message>
        <source>Drag by keyboard.</source>
        <translation>Перетаскивать с клавиатуры.</translation>
    </message>
    <message>
        <source>Shift while dragging</source>
        <translation>Shift при перетаскивании</translation>
    </message>
    <message>
        <source>Draw along one row or column, or draw a square or a circle.</source>
        <translation>Рисовать строго по строке или столбцу, квадрат или круг.</translation>
    </message>
    <message>
        <source>Escape</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Cancel the drag, or drop the selection.</source>
        <translation>Отменить перетаскивание или снять выделение.</translation>
    </message>
    <message>
        <source>Ctrl and wheel</source>
        <translation>Ctrl и колесо</translation>
    </message>
    <message>
        <source>Zoom at the pointer.</source>
        <translation>Менять масштаб у указателя.</translation>
    </message>
    <message>
        <source>Middle button</source>
        <translation>Средняя кнопка</translation>
    </message>
    <message>
        <source>Pan.</source>
        <translation>Сдвигать вид.</translation>
    </message>
    <message>
        <source>Wheel over the clues</source>
        <translation>Колесо над ключами</translation>
    </message>
    <message>
        <source>Scroll clues that are too long to show.</source>
        <translation>Прокручивать ключи, которые не помещаются.</translation>
    </message>
    <message>
        <source>0 to 9, [ and ]</source>
        <translation>От 0 до 9, [ и ]</translation>
    </message>
    <message>
        <source>Choose an ink.</source>
        <translation>Выбрать цвет.</translation>
    </message>
    <message>
        <source>A nonogram hides a picture behind numbers. The clue of a row or column gives the lengths of its runs of filled cells, in order. Two runs of one ink have at least one empty cell between them; runs of different inks may touch.</source>
        <translation>Японский кроссворд (нонограмма) прячет рисунок за числами. Ключ строки или столбца перечисляет по порядку длины групп закрашенных клеток. Между группами одного цвета есть хотя бы одна пустая клетка; группы разных цветов могут соприкасаться.</translation>
    </message>
    <message>
        <source>A puzzle is sound when exactly one picture fits its clues. Gridwright checks that after every stroke.</source>
        <translation>Кроссворд корректен, если его ключам соответствует ровно один рисунок. Gridwright проверяет это после каждого штриха.</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>Вердикты</translation>
    </message>
    <message>
        <source>Unique</source>
        <translation>Однозначно</translation>
    </message>
    <message>
        <source>Proven to have exactly one solution.</source>
        <translation>Доказано, что решение ровно одно.</translation>
    </message>
    <message>
        <source>Ambiguous</source>
        <translation>Неоднозначно</translation>
    </message>
    <message>
        <source>Two different solutions were found.</source>
        <translation>Найдены два разных решения.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Нет решения</translation>
    </message>
    <message>
        <source>The clues contradict each other.</source>
        <translation>Ключи противоречат друг другу.</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Не определено</translation>
    </message>
    <message>
        <source>Time ran out before anything was proven.</source>
        <translation>Время истекло раньше, чем удалось что-либо доказать.</translation>
    </message>
    <message>
        <source>What solving takes</source>
        <translation>Что нужно для решения</translation>
    </message>
    <message>
        <source>Line logic</source>
        <translation>Логика линий</translation>
    </message>
    <message>
        <source>Looking at one row or column at a time. Most solvers expect this to be enough.</source>
        <translation>Разбор одной строки или столбца за раз. Большинство игроков ждут, что этого хватит.</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Предположение</translation>
    </message>
    <message>
        <source>Assuming one cell, and following line logic to see what that forces.</source>
        <translation>Допустить значение одной клетки и по логике линий проследить, что из этого следует.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Перебор</translation>
    </message>
    <message>
        <source>Anything deeper.</source>
        <translation>Всё, что глубже.</translation>
    </message>
    <message>
        <source>Remove it, and score the square of its size.</source>
        <translation>Удалите её и прибавьте к счёту квадрат её размера.</translation>
    </message>
    <message>
        <source>Let every block but the black ones fall as far as it can.</source>
        <translation>Дайте всем блокам, кроме чёрных, упасть до упора.</translation>
    </message>
    <message>
        <source>Turn the board a quarter counter-clockwise.</source>
        <translation>Поверните поле на 90° против часовой стрелки.</translation>
    </message>
    <message>
        <source>Let the blocks fall again.</source>
        <translation>Снова дайте блокам упасть.</translation>
    </message>
    <message>
        <source>This is the game of Baekjoon problem 21609. A square board holds coloured blocks (1 to M), rainbows (0) and black blocks (-1).</source>
        <translation>Это игра из задачи Baekjoon 21609. На квадратном поле стоят цветные (от 1 до M), радужные (0) и чёрные (-1) блоки.</translation>
    </message>
    <message>
        <source>A group is two or more blocks joined through their sides: as many as can be reached, of one colour and any rainbows, with at least one coloured block. A rainbow belongs to every group that reaches it. The anchor is the group&apos;s first coloured block in reading order.</source>
        <translation>Группа — это два или больше блоков, связанных по сторонам: все достижимые блоки одного цвета и любые радужные, причём хотя бы один блок цветной. Радужный блок входит в каждую группу, которая до него доходит. Опорный блок — первый цветной блок группы в порядке чтения.</translation>
    </message>
    <message>
        <source>One step</source>
        <translation>Один шаг</translation>
    </message>
    <message>
        <source>The game ends when no group is left.</source>
        <translation>Игра кончается, когда групп не остаётся.</translation>
    </message>
    <message>
        <source>Choose the group with the most blocks. Ties go to the most rainbows, then to the anchor furthest down, then to the anchor furthest right.</source>
        <translation>Выберите группу с наибольшим числом блоков. При равенстве — ту, где больше радужных блоков, затем ту, чей опорный блок ниже, затем ту, где он правее.</translation>
    </message>
    <message>
        <source>About Gridwright</source>
        <translation>О программе Gridwright</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control.</source>
        <translation>Перейти к следующему или предыдущему элементу.</translation>
    </message>
    <message>
        <source>On a board</source>
        <translation>На поле</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Play or pause. When you play it yourself, remove the group.</source>
        <translation>Запустить или приостановить. Когда играете сами — удалить группу.</translation>
    </message>
    <message>
        <source>1 to 9, 0, B, X</source>
        <translation>1–9, 0, B, X</translation>
    </message>
    <message>
        <source>Paint with a colour, the rainbow, black or empty.</source>
        <translation>Рисовать цветными, радужными, чёрными блоками или пустыми клетками.</translation>
    </message>
    <message>
        <source>Test-solve</source>
        <translation>Пробное решение</translation>
    </message>
    <message>
        <source>Fill. In colour, 1 to 9 choose the ink.</source>
        <translation>Закрасить. В цветном кроссворде 1–9 выбирают цвет.</translation>
    </message>
    <message>
        <source>Cross out</source>
        <translation>Зачеркнуть</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Watch It Being Solved</source>
        <translation>Посмотреть ход решения</translation>
    </message>
    <message>
        <source>Space, comma, full stop</source>
        <translation>Пробел, запятая, точка</translation>
    </message>
    <message>
        <source>While watching: play or pause, step back, step forward.</source>
        <translation>При просмотре: пуск или пауза, шаг назад, шаг вперёд.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Drop the Tentative Marks</source>
        <translation>Убрать пробные отметки</translation>
    </message>
    <message>
        <source>On the clue sheet</source>
        <translation>На листе ключей</translation>
    </message>
    <message>
        <source>Enter, arrows</source>
        <translation>Enter, стрелки</translation>
    </message>
    <message>
        <source>Go from line to line.</source>
        <translation>Переход между линиями.</translation>
    </message>
    <message>
        <source>Insert a Line</source>
        <translation>Вставить линию</translation>
    </message>
    <message>
        <source>Delete the Line</source>
        <translation>Удалить линию</translation>
    </message>
    <message>
        <source>Go to the Corrections</source>
        <translation>Перейти к исправлениям</translation>
    </message>
    <message>
        <source>Paint. A click on a cell of the current ink clears it.</source>
        <translation>Закрасить. Щелчок по клетке текущего цвета очищает её.</translation>
    </message>
    <message>
        <source>Enter, after drawing with the mouse</source>
        <translation>Enter после рисования мышью</translation>
    </message>
    <message>
        <source>Accept the fix that is offered.</source>
        <translation>Принять предложенное исправление.</translation>
    </message>
    <message>
        <source>Shift while selecting</source>
        <translation>Shift при выделении</translation>
    </message>
    <message>
        <source>Add to the selection.</source>
        <translation>Добавить к выделению.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>A nonogram editor that proves puzzles sound, and a workbench for the block game.

Free software under the MIT licence. It uses Qt %1, OpenCV and the SAT solver CaDiCaL. The translations are model-made.</source>
        <translation>Редактор японских кроссвордов, доказывающий их корректность, и среда для разбора игры в блоки.

Свободная программа под лицензией MIT. Использует Qt %1, OpenCV и SAT-решатель CaDiCaL. Переводы сделаны моделью.</translation>
    </message>
    <message>
        <source>Mark Tentatively</source>
        <translation>Проба</translation>
    </message>
</context>
<context>
    <name>gridwright::ImageImporter</name>
    <message>
        <source>This puzzle was read from the image.</source>
        <translation>Этот кроссворд прочитан с изображения.</translation>
    </message>
    <message>
        <source>Check the marked clues. Click a number in the image to retype it.</source>
        <translation>Проверьте отмеченные ключи. Щёлкните по числу на изображении, чтобы ввести его заново.</translation>
    </message>
    <message>
        <source>Where should the image go?</source>
        <translation>Куда поместить изображение?</translation>
    </message>
    <message>
        <source>Under a &amp;New Picture</source>
        <translation>Под &amp;новый рисунок</translation>
    </message>
    <message>
        <source>Under &amp;This Picture</source>
        <translation>Под &amp;этот рисунок</translation>
    </message>
    <message>
        <source>Make a Picture of It Instead</source>
        <translation>Сделать из него рисунок</translation>
    </message>
    <message>
        <source>Compare with the Image</source>
        <translation>Сравнить с изображением</translation>
    </message>
    <message>
        <source>Set the Corners…</source>
        <translation>Указать углы…</translation>
    </message>
</context>
<context>
    <name>gridwright::ImportDialog</name>
    <message>
        <source>Import Image</source>
        <translation>Импорт изображения</translation>
    </message>
    <message>
        <source>Reading the image…</source>
        <translation>Чтение изображения…</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Preview of the puzzle</source>
        <translation>Предпросмотр кроссворда</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Импорт</translation>
    </message>
    <message>
        <source>Trace &amp;Over It</source>
        <translation>&amp;Обвести</translation>
    </message>
    <message>
        <source>Starts an empty picture of this size, with the image shown faintly under the grid for tracing.</source>
        <translation>Создаёт пустой рисунок этого размера с бледным изображением под сеткой.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>No repair was found in time. Try a smaller size, or no dithering.</source>
        <translation>Исправление не найдено за отведённое время. Уменьшите размер или отключите дизеринг.</translation>
    </message>
    <message>
        <source>Change the settings, or let Repair change a few cells.</source>
        <translation>Измените настройки или включите исправление нескольких клеток.</translation>
    </message>
    <message>
        <source>Nothing needed repair.</source>
        <translation>Исправление не потребовалось.</translation>
    </message>
    <message numerus="yes">
        <source>Repair changed %n cell(s).</source>
        <translation>
            <numerusform>Исправлена %n клетка.</numerusform>
            <numerusform>Исправлены %n клетки.</numerusform>
            <numerusform>Исправлено %n клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ad&amp;just</source>
        <translation>&amp;Настроить</translation>
    </message>
    <message>
        <source>Crop, size, inks and background</source>
        <translation>Обрезка, размер, цвета и фон</translation>
    </message>
    <message>
        <source>Read It as a Pu&amp;zzle…</source>
        <translation>Прочитать как кроссворд…</translation>
    </message>
    <message>
        <source>For a photo or a screenshot of a nonogram</source>
        <translation>Для фотографии или снимка экрана с кроссвордом</translation>
    </message>
    <message>
        <source>Your image</source>
        <translation>Ваше изображение</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Undo Stroke</source>
        <translation>Отменить мазок</translation>
    </message>
    <message>
        <source>Whole Image</source>
        <translation>Всё изображение</translation>
    </message>
    <message>
        <source>Pixel art, %1 × %2</source>
        <translation>Пиксель-арт, %1 × %2</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 пикс.</translation>
    </message>
</context>
<context>
    <name>gridwright::ImportForm</name>
    <message>
        <source>&amp;Keep proportions</source>
        <translation>&amp;Сохранять пропорции</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Авто</translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <translation>Ин&amp;версия</translation>
    </message>
    <message>
        <source>&amp;Dither</source>
        <translation>&amp;Дизеринг</translation>
    </message>
    <message>
        <source>The number of inks, not counting the background.</source>
        <translation>Число цветов, не считая фона.</translation>
    </message>
    <message>
        <source>Drag to the right to fill more cells.</source>
        <translation>Чем правее, тем больше закрашенных клеток.</translation>
    </message>
    <message>
        <source>Shows shades as patterns of cells. Such puzzles are often ambiguous.</source>
        <translation>Передаёт оттенки узором из клеток. Такие кроссворды часто неоднозначны.</translation>
    </message>
    <message>
        <source>&amp;Size:</source>
        <translation>&amp;Размер:</translation>
    </message>
    <message>
        <source>I&amp;nks:</source>
        <translation>Цве&amp;тов:</translation>
    </message>
    <message>
        <source>&amp;Threshold:</source>
        <translation>Поро&amp;г:</translation>
    </message>
    <message>
        <source>&amp;Repair as it imports</source>
        <translation>Исправить при и&amp;мпорте</translation>
    </message>
    <message>
        <source>Changes a few cells, so that line logic alone solves the puzzle.</source>
        <translation>Меняет несколько клеток, чтобы кроссворд решался логикой линий.</translation>
    </message>
    <message>
        <source>St&amp;yle:</source>
        <translation>Стил&amp;ь:</translation>
    </message>
    <message>
        <source>C&amp;ut out the subject</source>
        <translation>Вырезать об&amp;ъект</translation>
    </message>
    <message>
        <source>For a busy background. Frame the subject, and correct the result with Keep and Remove.</source>
        <translation>Для пёстрого фона. Обведите объект рамкой и поправьте результат кистями «Оставить» и «Убрать».</translation>
    </message>
    <message>
        <source>&amp;Brightness:</source>
        <translation>&amp;Яркость:</translation>
    </message>
    <message>
        <source>&amp;Contrast:</source>
        <translation>Контрас&amp;т:</translation>
    </message>
</context>
<context>
    <name>gridwright::InkPins</name>
    <message>
        <source>Pin this ink so that it stays when the settings change, or choose another colour</source>
        <translation>Закрепить этот цвет, чтобы он не менялся с настройками, или выбрать другой</translation>
    </message>
    <message>
        <source>&amp;Unpin</source>
        <translation>&amp;Открепить</translation>
    </message>
    <message>
        <source>&amp;Pin</source>
        <translation>&amp;Закрепить</translation>
    </message>
    <message>
        <source>&amp;Choose Another Colour…</source>
        <translation>&amp;Выбрать другой цвет…</translation>
    </message>
</context>
<context>
    <name>gridwright::JudgeResultView</name>
    <message>
        <source>Input</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Your program’s answer</source>
        <translation>Ответ вашей программы</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Поток ошибок</translation>
    </message>
    <message>
        <source>Input and answers</source>
        <translation>Ввод и ответы</translation>
    </message>
    <message>
        <source>The right score is %1, and the program printed “%2”.</source>
        <translation>Верный счёт — %1, а программа вывела «%2».</translation>
    </message>
    <message>
        <source>The compiler’s message</source>
        <translation>Сообщение компилятора</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Ваша программа</translation>
    </message>
    <message>
        <source>Printed boards</source>
        <translation>Выведенные поля</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>Both games</source>
        <translation>Обе игры</translation>
    </message>
    <message>
        <source>Known mistake</source>
        <translation>Известная ошибка</translation>
    </message>
    <message>
        <source>Look for the cause in the shaded lines, %1 to %2.</source>
        <translation>Ищите причину в выделенных строках, с %1 по %2.</translation>
    </message>
    <message>
        <source>Correct answer</source>
        <translation>Верный ответ</translation>
    </message>
</context>
<context>
    <name>gridwright::LineRuler</name>
    <message>
        <source>Row numbers</source>
        <translation>Номера строк</translation>
    </message>
    <message>
        <source>Column numbers</source>
        <translation>Номера столбцов</translation>
    </message>
</context>
<context>
    <name>gridwright::LiveFixes</name>
    <message>
        <source>Fix</source>
        <translation>Исправление</translation>
    </message>
    <message>
        <source>Give Cells</source>
        <translation>Открыть клетки</translation>
    </message>
</context>
<context>
    <name>gridwright::LockModel</name>
    <message>
        <source>Locked</source>
        <translation>Закреплена</translation>
    </message>
    <message>
        <source>Given</source>
        <translation>Открыта заранее</translation>
    </message>
</context>
<context>
    <name>gridwright::MainWindow</name>
    <message>
        <source>Games</source>
        <translation>Игры</translation>
    </message>
    <message>
        <source>Tool bar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>&amp;Nonogram</source>
        <translation>&amp;Нонограмма</translation>
    </message>
    <message>
        <source>Ctrl+1</source>
        <translation>Ctrl+1</translation>
    </message>
    <message>
        <source>&amp;Block Game</source>
        <translation>&amp;Игра в блоки</translation>
    </message>
    <message>
        <source>Ctrl+2</source>
        <translation>Ctrl+2</translation>
    </message>
    <message>
        <source>The language changes when Gridwright starts again.</source>
        <translation>Язык сменится после перезапуска Gridwright.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Везде</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Позже</translation>
    </message>
    <message>
        <source>the settings file is damaged; what could not be read is back at its default</source>
        <translation>файл настроек повреждён; всё, что не удалось прочитать, сброшено к исходным значениям</translation>
    </message>
    <message>
        <source>Puzzles, images, boards and programs (%1)</source>
        <translation>Кроссворды, изображения, поля и программы (%1)</translation>
    </message>
    <message>
        <source>Restart Now</source>
        <translation>Перезапустить</translation>
    </message>
</context>
<context>
    <name>gridwright::ManualDialog</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск в руководстве</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Найти &amp;далее</translation>
    </message>
    <message>
        <source>Enter goes to the next match.</source>
        <translation>Enter — к следующему совпадению.</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the folder of the translated manual</comment>
        <translation>ru</translation>
    </message>
</context>
<context>
    <name>gridwright::MarkBar</name>
    <message>
        <source>Marks</source>
        <translation>Отметки</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Закрасить</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Fill with %1</source>
        <translation>Закрасить: %1</translation>
    </message>
    <message>
        <source>Cross Out</source>
        <translation>Зачеркнуть</translation>
    </message>
</context>
<context>
    <name>gridwright::MarksModel</name>
    <message>
        <source>unmarked</source>
        <translation>не отмечена</translation>
    </message>
    <message>
        <source>crossed out</source>
        <translation>зачёркнута</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>закрашена</translation>
    </message>
</context>
<context>
    <name>gridwright::MetadataPanel</name>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Description. Solvers see it only when they have won.</source>
        <translation>Описание. Игрок увидит его, только решив кроссворд.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Права</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Лицензия</translation>
    </message>
    <message>
        <source>As computed</source>
        <translation>Как вычислено</translation>
    </message>
    <message>
        <source>Your own label, printed instead of the computed difficulty</source>
        <translation>Своя подпись, которая печатается вместо вычисленной сложности</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Авторство</translation>
    </message>
    <message>
        <source>Author, copyright, licence and description</source>
        <translation>Автор, авторские права, лицензия и описание</translation>
    </message>
</context>
<context>
    <name>gridwright::NonogramDocument</name>
    <message>
        <source>Gridwright cannot save in this format. For PDF, SVG and PNG, use Publish.</source>
        <translation>Gridwright не сохраняет в этом формате. Для PDF, SVG и PNG есть «Публикация».</translation>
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
        <translation>Открыть для &amp;решения…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+O</source>
        <translation>Ctrl+Shift+O</translation>
    </message>
    <message>
        <source>Open to Solve</source>
        <translation>Открыть для решения</translation>
    </message>
    <message>
        <source>&amp;Import Image…</source>
        <translation>&amp;Импорт изображения…</translation>
    </message>
    <message>
        <source>Ctrl+I</source>
        <translation>Ctrl+I</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Изображения (%1)</translation>
    </message>
    <message>
        <source>Import Image</source>
        <translation>Импорт изображения</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Save This Pu&amp;zzle Alone…</source>
        <translation>Сохранить &amp;этот кроссворд отдельно…</translation>
    </message>
    <message>
        <source>New from &amp;Clues</source>
        <translation>Создать по кл&amp;ючам</translation>
    </message>
    <message>
        <source>N&amp;ew Collection</source>
        <translation>Новый с&amp;борник</translation>
    </message>
    <message>
        <source>From the &amp;Open Puzzles</source>
        <translation>Из &amp;открытых кроссвордов</translation>
    </message>
    <message>
        <source>From &amp;Files…</source>
        <translation>Из &amp;файлов…</translation>
    </message>
    <message>
        <source>Add Puzzles</source>
        <translation>Добавление кроссвордов</translation>
    </message>
    <message>
        <source>From a Fol&amp;der…</source>
        <translation>Из &amp;папки…</translation>
    </message>
    <message>
        <source>Add a Folder of Puzzles</source>
        <translation>Добавление папки с кроссвордами</translation>
    </message>
    <message>
        <source>&amp;Empty</source>
        <translation>П&amp;устой</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Печать…</translation>
    </message>
    <message>
        <source>&amp;Publish or Print</source>
        <translation>&amp;Публикация и печать</translation>
    </message>
</context>
<context>
    <name>gridwright::OptionBar</name>
    <message>
        <source>Options of the tool</source>
        <translation>Параметры инструмента</translation>
    </message>
</context>
<context>
    <name>gridwright::PagePreview</name>
    <message>
        <source>Previous Page</source>
        <translation>Предыдущая страница</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Следующая страница</translation>
    </message>
    <message>
        <source>Preview of the page</source>
        <translation>Предпросмотр страницы</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Страница %1 из %2</translation>
    </message>
    <message>
        <source>Pages %1 and %2 of %3</source>
        <translation>Страницы %1 и %2 из %3</translation>
    </message>
    <message numerus="yes">
        <source>Cover for %n page(s): %1 × %2 in</source>
        <translation>
            <numerusform>Обложка на %n страницу: %1 × %2 дюйма</numerusform>
            <numerusform>Обложка на %n страницы: %1 × %2 дюйма</numerusform>
            <numerusform>Обложка на %n страниц: %1 × %2 дюйма</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::PaletteFiles</name>
    <message>
        <source>&amp;Load Palette…</source>
        <translation>&amp;Загрузить палитру…</translation>
    </message>
    <message>
        <source>Load Palette</source>
        <translation>Загрузить палитру</translation>
    </message>
    <message>
        <source>Palettes (*.gpl *.hex *.txt)</source>
        <translation>Палитры (*.gpl *.hex *.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>&amp;Save Palette…</source>
        <translation>&amp;Сохранить палитру…</translation>
    </message>
    <message>
        <source>Save Palette</source>
        <translation>Сохранить палитру</translation>
    </message>
    <message>
        <source>GIMP palette (*.gpl)</source>
        <translation>Палитра GIMP (*.gpl)</translation>
    </message>
    <message>
        <source>Hex list (*.hex *.txt)</source>
        <translation>Шестнадцатеричный список (*.hex *.txt)</translation>
    </message>
    <message>
        <source>palette</source>
        <translation>палитра</translation>
    </message>
    <message numerus="yes">
        <source>A puzzle has at most %1 inks, so %n colour(s) of the file could not be added.</source>
        <translation>
            <numerusform>В кроссворде не больше %1 цветов, поэтому %n цвет из файла не поместился.</numerusform>
            <numerusform>В кроссворде не больше %1 цветов, поэтому %n цвета из файла не поместились.</numerusform>
            <numerusform>В кроссворде не больше %1 цветов, поэтому %n цветов из файла не поместились.</numerusform>
        </translation>
    </message>
    <message>
        <source>The puzzle has all of these colours already.</source>
        <translation>Все эти цвета уже есть в кроссворде.</translation>
    </message>
</context>
<context>
    <name>gridwright::PalettePanel</name>
    <message>
        <source>&amp;Inks</source>
        <translation>&amp;Цвета</translation>
    </message>
    <message>
        <source>Inks</source>
        <translation>Цвета</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Фон</translation>
    </message>
    <message>
        <source>&amp;Add Ink…</source>
        <translation>&amp;Добавить цвет…</translation>
    </message>
    <message>
        <source>&amp;Change Colour…</source>
        <translation>&amp;Изменить цвет…</translation>
    </message>
    <message>
        <source>&amp;Remove Ink and Its Cells</source>
        <translation>&amp;Удалить цвет и его клетки</translation>
    </message>
    <message>
        <source>&amp;Background Colour…</source>
        <translation>Цвет &amp;фона…</translation>
    </message>
    <message>
        <source>&amp;Merge Into</source>
        <translation>&amp;Объединить с</translation>
    </message>
    <message>
        <source>Hard to tell apart: %1.</source>
        <translation>Трудно различить: %1.</translation>
    </message>
    <message>
        <source>Alike with red-green colour blindness: %1.</source>
        <translation>Похожи при красно-зелёном дальтонизме: %1.</translation>
    </message>
    <message>
        <source>Alike in greyscale: %1.</source>
        <translation>Похожи в оттенках серого: %1.</translation>
    </message>
    <message>
        <source>background</source>
        <translation>фон</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message numerus="yes">
        <source>%n more pair(s)</source>
        <translation>
            <numerusform>ещё %n пара</numerusform>
            <numerusform>ещё %n пары</numerusform>
            <numerusform>ещё %n пар</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Ink</source>
        <translation>Добавление цвета</translation>
    </message>
    <message>
        <source>Change Colour</source>
        <translation>Изменение цвета</translation>
    </message>
    <message>
        <source>Remove Ink</source>
        <translation>Удаление цвета</translation>
    </message>
    <message>
        <source>Merge Inks</source>
        <translation>Объединение цветов</translation>
    </message>
    <message>
        <source>Colours that look alike</source>
        <translation>Похожие цвета</translation>
    </message>
    <message>
        <source>Name, change, merge or remove the ink</source>
        <translation>Назвать, изменить, объединить или удалить цвет</translation>
    </message>
    <message>
        <source>Double-click to change its colour.</source>
        <translation>Двойной щелчок меняет цвет.</translation>
    </message>
    <message>
        <source>&amp;Name Ink…</source>
        <translation>&amp;Назвать цвет…</translation>
    </message>
    <message numerus="yes">
        <source>%n pair(s) look alike</source>
        <translation>
            <numerusform>%n похожая пара</numerusform>
            <numerusform>%n похожие пары</numerusform>
            <numerusform>%n похожих пар</numerusform>
        </translation>
    </message>
    <message>
        <source>Name Ink</source>
        <translation>Название цвета</translation>
    </message>
    <message>
        <source>&amp;Name of this ink (%1):</source>
        <translation>&amp;Название этого цвета (%1):</translation>
    </message>
    <message>
        <source>Inks alike in greyscale</source>
        <translation>Цвета схожи в сером</translation>
    </message>
    <message>
        <source>%1 and %2 look alike</source>
        <translation>%1 и %2 похожи</translation>
    </message>
</context>
<context>
    <name>gridwright::PhaseStrip</name>
    <message>
        <source>Search</source>
        <comment>phase</comment>
        <translation>Поиск</translation>
    </message>
</context>
<context>
    <name>gridwright::PictureMenu</name>
    <message>
        <source>Pi&amp;cture</source>
        <translation>&amp;Рисунок</translation>
    </message>
    <message>
        <source>Flip &amp;Left and Right</source>
        <translation>Отразить по &amp;горизонтали</translation>
    </message>
    <message>
        <source>Flip &amp;Top and Bottom</source>
        <translation>Отразить по &amp;вертикали</translation>
    </message>
    <message>
        <source>Rotate &amp;Clockwise</source>
        <translation>Повернуть по &amp;часовой стрелке</translation>
    </message>
    <message>
        <source>Rotate C&amp;ounter-Clockwise</source>
        <translation>Повернуть &amp;против часовой стрелки</translation>
    </message>
    <message>
        <source>In&amp;vert</source>
        <translation>&amp;Инвертировать</translation>
    </message>
    <message>
        <source>Invert</source>
        <translation>Инверсия</translation>
    </message>
    <message>
        <source>Shift Left</source>
        <translation>Сдвиг влево</translation>
    </message>
    <message>
        <source>Shift Right</source>
        <translation>Сдвиг вправо</translation>
    </message>
    <message>
        <source>Shift Up</source>
        <translation>Сдвиг вверх</translation>
    </message>
    <message>
        <source>Shift Down</source>
        <translation>Сдвиг вниз</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>Изменить &amp;размер…</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Изменение размера</translation>
    </message>
    <message>
        <source>Trim &amp;Empty Margins</source>
        <translation>&amp;Обрезать пустые края</translation>
    </message>
    <message>
        <source>Trim</source>
        <translation>Обрезка краёв</translation>
    </message>
    <message>
        <source>&amp;Scale…</source>
        <translation>&amp;Масштабировать…</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Масштабирование</translation>
    </message>
</context>
<context>
    <name>gridwright::PictureModel</name>
    <message>
        <source>empty</source>
        <translation>пустая</translation>
    </message>
    <message>
        <source>filled</source>
        <translation>закрашена</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayControls</name>
    <message>
        <source>Take Back</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Ctrl+H</source>
        <translation>Ctrl+H</translation>
    </message>
    <message>
        <source>Watch the &amp;Best Game</source>
        <translation>Лучшая игра</translation>
    </message>
    <message>
        <source>Ctrl+B</source>
        <translation>Ctrl+B</translation>
    </message>
    <message>
        <source>&amp;Quiz: Hide the Autoplay’s Choice</source>
        <translation>Викторина: скрыть выбор автоигры</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayPage</name>
    <message>
        <source>Puzzle to solve</source>
        <translation>Кроссворд для решения</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Подсказка</translation>
    </message>
    <message>
        <source>&amp;Watch It Being Solved</source>
        <translation>По&amp;смотреть ход решения</translation>
    </message>
    <message>
        <source>&amp;Start Again</source>
        <translation>&amp;Начать заново</translation>
    </message>
    <message>
        <source>Show &amp;Mistakes at Once</source>
        <translation>Сразу показывать &amp;ошибки</translation>
    </message>
    <message>
        <source>Show mistakes at once</source>
        <translation>Сразу показывать ошибки</translation>
    </message>
    <message>
        <source>&amp;Cross Out Finished Lines</source>
        <translation>&amp;Зачёркивать в готовых линиях</translation>
    </message>
    <message>
        <source>Cross out finished lines</source>
        <translation>Зачёркивать в готовых линиях</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Show the Cells</source>
        <translation>Какие клетки?</translation>
    </message>
    <message>
        <source>Do It for Me</source>
        <translation>Сделать ход</translation>
    </message>
    <message>
        <source>Solved in %1, without a hint.</source>
        <translation>Решено за %1 без подсказок.</translation>
    </message>
    <message numerus="yes">
        <source>Solved in %1, with %n hint(s).</source>
        <translation>
            <numerusform>Решено за %1 с %n подсказкой.</numerusform>
            <numerusform>Решено за %1 с %n подсказками.</numerusform>
            <numerusform>Решено за %1 с %n подсказками.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play Again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Your progress could not be saved. %1</source>
        <translation>Не удалось сохранить ход решения. %1</translation>
    </message>
    <message>
        <source>Your earlier progress could not be read, and new progress is not saved until you replace it. %1</source>
        <translation>Не удалось прочитать прежний ход решения. Новый не будет сохраняться, пока вы его не замените. %1</translation>
    </message>
    <message>
        <source>Replace It</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>&amp;Keep the Tentative Marks</source>
        <translation>Оста&amp;вить пробные отметки</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Оставить</translation>
    </message>
    <message>
        <source>Dr&amp;op the Tentative Marks</source>
        <translation>&amp;Убрать пробные отметки</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Mark Tentativel&amp;y</source>
        <translation>Пробные отмет&amp;ки</translation>
    </message>
    <message>
        <source>Mark Tentatively</source>
        <translation>Проба</translation>
    </message>
</context>
<context>
    <name>gridwright::PlayPanel</name>
    <message>
        <source>Drag to fill cells, and drag with the right button to cross them out. On the keyboard, use the arrows with Space and Backspace.

A hint tells where to look, then why, and only then which cells.</source>
        <translation>Ведите мышью с левой кнопкой, чтобы закрашивать клетки, а с правой — чтобы зачёркивать. На клавиатуре используйте стрелки, пробел и Backspace.

Подсказка сначала говорит, куда смотреть, затем почему, и только потом называет клетки.</translation>
    </message>
    <message>
        <source>Working out the steps…</source>
        <translation>Расчёт шагов…</translation>
    </message>
    <message>
        <source>Your own marks come back when you stop watching.</source>
        <translation>Ваши отметки вернутся после просмотра.</translation>
    </message>
    <message>
        <source>Step %1 of %2: %3</source>
        <translation>Шаг %1 из %2: %3</translation>
    </message>
    <message>
        <source>This puzzle has no cells to fill.</source>
        <translation>В этом кроссворде нечего закрашивать.</translation>
    </message>
</context>
<context>
    <name>gridwright::PlaySession</name>
    <message>
        <source>Load the Saved Progress</source>
        <translation>Загрузить ход решения</translation>
    </message>
    <message>
        <source>Drop the Tentative Marks</source>
        <translation>Убрать пробные отметки</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Начать заново</translation>
    </message>
</context>
<context>
    <name>gridwright::Presentation</name>
    <message>
        <source>Presentation</source>
        <translation>Показ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
</context>
<context>
    <name>gridwright::PrintoutPage</name>
    <message>
        <source>The boards that your program printed</source>
        <translation>Поля, выведенные вашей программой</translation>
    </message>
    <message>
        <source>Your program</source>
        <translation>Ваша программа</translation>
    </message>
    <message>
        <source>Paste the boards here</source>
        <translation>Вставьте поля сюда</translation>
    </message>
    <message>
        <source>&amp;Value for empty:</source>
        <translation>&amp;Пустая клетка:</translation>
    </message>
    <message>
        <source>Make your program print its board after every phase, or after every step, and paste all of it on the left. Other lines between the boards are skipped.</source>
        <translation>Пусть ваша программа выводит поле после каждой фазы или каждого шага. Вставьте весь вывод слева. Посторонние строки между полями пропускаются.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Вставленный текст</translation>
    </message>
</context>
<context>
    <name>gridwright::ProgramDocument</name>
    <message>
        <source>Typing</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Source code (*.%1)</source>
        <translation>Исходный код (*.%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Source code</source>
        <translation>Исходный код</translation>
    </message>
    <message>
        <source>the text that is not valid UTF-8 (it is saved as “�”)</source>
        <translation>текст, который не в кодировке UTF-8 (он сохранится как «�»)</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n строка</numerusform>
            <numerusform>%n строки</numerusform>
            <numerusform>%n строк</numerusform>
        </translation>
    </message>
    <message>
        <source>My program</source>
        <translation>Моя программа</translation>
    </message>
</context>
<context>
    <name>gridwright::ProgramEditor</name>
    <message>
        <source>&amp;Run the Test</source>
        <translation>&amp;Запустить</translation>
    </message>
    <message>
        <source>F5</source>
        <translation>F5</translation>
    </message>
    <message>
        <source>Open the &amp;Input</source>
        <translation>Открыт&amp;ь тест</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>“Run the Test” tries your solution on many inputs, and shows where it goes wrong. It runs on this computer with your permissions, so test only code that you trust.</source>
        <translation>Проверка запускает решение на многих тестах и показывает, где оно ошибается. Оно запускается на этом компьютере с вашими правами, поэтому проверяйте только код, которому доверяете.</translation>
    </message>
    <message>
        <source>C, C++, Java, Python or JavaScript. For another language, use “gridwright judge -- PROGRAM”.</source>
        <translation>C, C++, Java, Python или JavaScript. Для другого языка есть «gridwright judge -- PROGRAM».</translation>
    </message>
    <message>
        <source>Failing input</source>
        <translation>Непройденный тест</translation>
    </message>
    <message>
        <source>The test was cancelled.</source>
        <translation>Проверка отменена.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>The problem’s limit</source>
        <translation>Ограничение задачи</translation>
    </message>
    <message>
        <source>Problem:</source>
        <translation>Задача:</translation>
    </message>
    <message>
        <source>Inputs:</source>
        <translation>Тестов:</translation>
    </message>
    <message>
        <source>CPU seconds per run:</source>
        <translation>Секунд ЦП на тест:</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>Getting the program ready…</source>
        <translation>Подготовка программы…</translation>
    </message>
    <message>
        <source>Nothing was tested: %1</source>
        <translation>Проверка не выполнена: %1</translation>
    </message>
    <message>
        <source>Find the bug in your solution</source>
        <translation>Найдите ошибку в своём решении</translation>
    </message>
    <message>
        <source>The code has changed since this result. Run the test again.</source>
        <translation>После этого результата код изменился. Запустите проверку снова.</translation>
    </message>
    <message>
        <source>The code has changed both here and in its file. Which should be tested?</source>
        <translation>Код изменился и здесь, и в файле. Какой проверить?</translation>
    </message>
    <message>
        <source>Taking the file replaces your edits here. Undo brings them back.</source>
        <translation>Файл заменит ваши правки. Их можно вернуть отменой.</translation>
    </message>
    <message>
        <source>The Code &amp;Here</source>
        <translation>Код &amp;здесь</translation>
    </message>
    <message>
        <source>The &amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
</context>
<context>
    <name>gridwright::ProgressRow</name>
    <message>
        <source>Progress</source>
        <translation>Ход выполнения</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
</context>
<context>
    <name>gridwright::Pseudocode</name>
    <message>
        <source>Pseudocode</source>
        <translation>Псевдокод</translation>
    </message>
    <message>
        <source>repeat:</source>
        <translation>повторять:</translation>
    </message>
    <message>
        <source>for each unvisited colour block:</source>
        <translation>для непосещённого цветного:</translation>
    </message>
    <message>
        <source>flood its group</source>
        <translation>обойти его группу</translation>
    </message>
    <message>
        <source>unvisit the rainbows</source>
        <translation>снять отметку с радужных</translation>
    </message>
    <message>
        <source>choose the best group</source>
        <translation>выбрать лучшую группу</translation>
    </message>
    <message>
        <source>if there is none: stop</source>
        <translation>если её нет: стоп</translation>
    </message>
    <message>
        <source>remove it; score += size²</source>
        <translation>удалить; счёт += размер²</translation>
    </message>
    <message>
        <source>let the blocks fall</source>
        <translation>опустить блоки</translation>
    </message>
    <message>
        <source>turn counter-clockwise</source>
        <translation>повернуть против часовой</translation>
    </message>
</context>
<context>
    <name>gridwright::PublishPage</name>
    <message>
        <source>Pu&amp;blish</source>
        <translation>Публикаци&amp;я</translation>
    </message>
    <message>
        <source>Only the selected puzzle</source>
        <translation>Только выбранный кроссворд</translation>
    </message>
    <message>
        <source>Redraw Smaller</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>To check before publishing</source>
        <translation>Что проверить перед публикацией</translation>
    </message>
    <message>
        <source>Redraws the puzzles that are too large, so that each fits one page.</source>
        <translation>Перерисовывает слишком большие кроссворды так, чтобы каждый поместился на страницу.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Laying out the pages…</source>
        <translation>Вёрстка страниц…</translation>
    </message>
    <message>
        <source>puzzle</source>
        <comment>a file&apos;s name</comment>
        <translation>кроссворд</translation>
    </message>
    <message>
        <source>Change the Print Settings</source>
        <translation>Изменение настроек печати</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>Изображения (%1)</translation>
    </message>
    <message>
        <source>Choose the Cover Image</source>
        <translation>Выбор изображения для обложки</translation>
    </message>
    <message>
        <source>Expor&amp;t</source>
        <translation>Экспор&amp;т</translation>
    </message>
</context>
<context>
    <name>gridwright::Publisher</name>
    <message>
        <source>Print Anyway</source>
        <translation>Всё равно печатать</translation>
    </message>
    <message>
        <source>Export Anyway</source>
        <translation>Всё равно экспортировать</translation>
    </message>
    <message>
        <source>%1-cover</source>
        <comment>a file&apos;s name</comment>
        <translation>%1-обложка</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Check these problems before you publish:</source>
        <translation>Перед публикацией проверьте следующее:</translation>
    </message>
    <message>
        <source>The pages were handed to the print system. If none come out, look at its queue.</source>
        <translation>Страницы переданы системе печати. Если ничего не выходит, посмотрите её очередь.</translation>
    </message>
    <message>
        <source>Printer</source>
        <translation>Принтер</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Экспортировано: %1.</translation>
    </message>
    <message>
        <source>Exported %1. The cover is a separate file: choose Export &gt; Cover as PDF.</source>
        <translation>Экспортировано: %1. Обложка — отдельный файл: выберите «Экспорт» &gt; «Обложка в PDF».</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleClipboard</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Вырезать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>Вы&amp;делить всё</translation>
    </message>
    <message>
        <source>Copy C&amp;lues</source>
        <translation>Копировать кл&amp;ючи</translation>
    </message>
    <message>
        <source>Ctrl+Shift+C</source>
        <translation>Ctrl+Shift+C</translation>
    </message>
    <message>
        <source>Copy as Lin&amp;k</source>
        <translation>Копировать как &amp;ссылку</translation>
    </message>
    <message>
        <source>a link holds one ink only</source>
        <translation>ссылка вмещает только один цвет</translation>
    </message>
    <message>
        <source>Nothing was copied: %1</source>
        <translation>Ничего не скопировано: %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>The copy lacks the given cells, which this format cannot hold.</source>
        <translation>В копии нет открытых клеток: этот формат не может их хранить.</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleDocument</name>
    <message>
        <source>Typing</source>
        <translation>Ввод текста</translation>
    </message>
    <message>
        <source>Remove the Image</source>
        <translation>Удаление изображения</translation>
    </message>
    <message>
        <source>Add an Image to Trace</source>
        <translation>Добавление подложки</translation>
    </message>
    <message>
        <source>Swap Rows and Columns</source>
        <translation>Поменять строки и столбцы</translation>
    </message>
    <message>
        <source>the warning that this picture may be only one of several solutions</source>
        <translation>предупреждение о том, что рисунок может быть лишь одним из решений</translation>
    </message>
    <message>
        <source>which solution is yours, since the clues may have others</source>
        <translation>какое из решений ваше: у ключей могут быть и другие</translation>
    </message>
    <message>
        <source>the picture of “%1” from before its clues changed size</source>
        <translation>рисунок «%1», каким он был до изменения размера ключей</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleEditor</name>
    <message>
        <source>Unloc&amp;k All Cells</source>
        <translation>Отк&amp;репить все клетки</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Lock cells so that fixes leave them alone</source>
        <translation>Закрепить клетки, чтобы исправление их не меняло</translation>
    </message>
    <message>
        <source>Lock Cells</source>
        <translation>Закрепление клеток</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Строка %1, столбец %2</translation>
    </message>
    <message>
        <source>drag of %1</source>
        <translation>штрих %1</translation>
    </message>
    <message>
        <source>gap of %1 across, %2 down</source>
        <translation>промежуток: %1 по гориз., %2 по верт.</translation>
    </message>
    <message>
        <source>run of %1 across, %2 down</source>
        <translation>группа: %1 по гориз., %2 по верт.</translation>
    </message>
    <message>
        <source>%1% filled</source>
        <translation>закрашено %1%</translation>
    </message>
    <message>
        <source>%1 selected</source>
        <translation>выделено %1</translation>
    </message>
    <message>
        <source>Image to T&amp;race</source>
        <translation>По&amp;дложка</translation>
    </message>
    <message numerus="yes">
        <source>%n filled cell(s) cut off at the edge</source>
        <translation>
            <numerusform>за краем %n закрашенная клетка</numerusform>
            <numerusform>за краем %n закрашенные клетки</numerusform>
            <numerusform>за краем %n закрашенных клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Re&amp;move the Image to Trace</source>
        <translation>Убрать подло&amp;жку</translation>
    </message>
    <message>
        <source>Remo&amp;ve All Given Cells</source>
        <translation>Убрат&amp;ь все открытые клетки</translation>
    </message>
    <message>
        <source>&amp;Edit the Clues</source>
        <translation>Править кл&amp;ючи</translation>
    </message>
    <message>
        <source>Mark given cells, which solvers see from the start</source>
        <translation>Отметить клетки, открытые игроку с самого начала</translation>
    </message>
    <message>
        <source>Give Cells</source>
        <translation>Открытие клеток</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzlePage</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Кроссворд</translation>
    </message>
    <message>
        <source>&amp;Draw</source>
        <translation>Рисов&amp;ать</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>&amp;Test-solve</source>
        <translation>Ре&amp;шать</translation>
    </message>
    <message>
        <source>Ctrl+T</source>
        <translation>Ctrl+T</translation>
    </message>
    <message>
        <source>In&amp;k Letters</source>
        <translation>Буквы &amp;цветов</translation>
    </message>
    <message>
        <source>Ctrl+L</source>
        <translation>Ctrl+L</translation>
    </message>
    <message>
        <source>&amp;Clues of This Cell</source>
        <translation>Кл&amp;ючи этой клетки</translation>
    </message>
    <message>
        <source>Your progress is saved as you go.</source>
        <translation>Ход решения сохраняется автоматически.</translation>
    </message>
    <message>
        <source>These clues have several solutions. The picture shown is only one of them.</source>
        <translation>У этих ключей несколько решений. Показано лишь одно из них.</translation>
    </message>
    <message>
        <source>The picture shown fits these clues, but it may not be the only one.</source>
        <translation>Показанный рисунок соответствует ключам, но может быть не единственным.</translation>
    </message>
    <message>
        <source>Use the File&apos;s Picture</source>
        <translation>Взять рисунок из файла</translation>
    </message>
    <message>
        <source>The file&apos;s own picture disagrees with these clues.</source>
        <translation>Рисунок из файла не соответствует этим ключам.</translation>
    </message>
    <message>
        <source>S&amp;wap Rows and Columns</source>
        <translation>Поменять строки и столб&amp;цы</translation>
    </message>
    <message>
        <source>The verdict now applies to the picture shown.</source>
        <translation>Теперь вердикт относится к кроссворду в том виде, как он показан.</translation>
    </message>
    <message>
        <source>Take the Marks from the Image</source>
        <translation>Взять отметки с изображения</translation>
    </message>
    <message>
        <source>These are your marks from last time.</source>
        <translation>Это ваши отметки с прошлого раза.</translation>
    </message>
    <message>
        <source>Your marks do not change the puzzle.</source>
        <translation>Ваши отметки не меняют кроссворд.</translation>
    </message>
    <message>
        <source>Keep the Marks</source>
        <translation>Перенос отметок</translation>
    </message>
</context>
<context>
    <name>gridwright::PuzzleSheet</name>
    <message>
        <source>Edit the Clues</source>
        <translation>Правка ключей</translation>
    </message>
    <message>
        <source>Change a Colour</source>
        <translation>Смена цвета</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименование</translation>
    </message>
    <message>
        <source>what is not a clue in %1: “%2”</source>
        <translation>то, что не является ключом (%1): «%2»</translation>
    </message>
</context>
<context>
    <name>gridwright::RecentFilesMenu</name>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Очистить список</translation>
    </message>
</context>
<context>
    <name>gridwright::RecipeDialog</name>
    <message>
        <source>In &amp;multiples of five</source>
        <translation>&amp;Кратно пяти</translation>
    </message>
    <message>
        <source>Puzzles from Images</source>
        <translation>Кроссворды из изображений</translation>
    </message>
    <message>
        <source>Best style for each image</source>
        <translation>Лучший стиль для каждого изображения</translation>
    </message>
    <message>
        <source>By each image&apos;s detail</source>
        <translation>По детальности каждого</translation>
    </message>
    <message>
        <source>The same for all</source>
        <translation>Один для всех</translation>
    </message>
    <message>
        <source>To fit a book of %1</source>
        <translation>Под книгу %1</translation>
    </message>
    <message numerus="yes">
        <source>%n image(s)</source>
        <translation>
            <numerusform>%n изображение</numerusform>
            <numerusform>%n изображения</numerusform>
            <numerusform>%n изображений</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Style:</source>
        <translation>&amp;Стиль:</translation>
    </message>
    <message>
        <source>&amp;Inks:</source>
        <translation>&amp;Цвета:</translation>
    </message>
    <message>
        <source>Si&amp;ze:</source>
        <translation>&amp;Размер:</translation>
    </message>
    <message>
        <source>Longer side, at &amp;least:</source>
        <translation>Длинная сторона, не &amp;менее:</translation>
    </message>
    <message>
        <source>Longer side, at mos&amp;t:</source>
        <translation>Длинная сторона, не &amp;более:</translation>
    </message>
</context>
<context>
    <name>gridwright::ResizeDialog</name>
    <message>
        <source>Resize</source>
        <translation>Изменение размера</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>С&amp;верху</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>С&amp;лева</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>С&amp;права</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>С&amp;низу</translation>
    </message>
    <message>
        <source>Lines to add on each side. A negative number removes lines.</source>
        <translation>Сколько линий добавить с каждой стороны. Отрицательное число удаляет линии.</translation>
    </message>
    <message>
        <source>Each side must be 1 to %1 cells long.</source>
        <translation>Число клеток на каждой стороне должно быть от 1 до %1.</translation>
    </message>
    <message numerus="yes">
        <source>This crops %n filled cell(s).</source>
        <translation>
            <numerusform>Будет обрезана %n закрашенная клетка.</numerusform>
            <numerusform>Будут обрезаны %n закрашенные клетки.</numerusform>
            <numerusform>Будет обрезано %n закрашенных клеток.</numerusform>
        </translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Обрезать</translation>
    </message>
</context>
<context>
    <name>gridwright::ReviewBox</name>
    <message>
        <source>Faults and corrections</source>
        <translation>Ошибки и исправления</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Looking for the typo…</source>
        <translation>Поиск опечатки…</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) to correct</source>
        <translation>
            <numerusform>Нужно исправить %n линию</numerusform>
            <numerusform>Нужно исправить %n линии</numerusform>
            <numerusform>Нужно исправить %n линий</numerusform>
        </translation>
    </message>
    <message>
        <source>Type or paste the clues</source>
        <translation>Введите или вставьте ключи</translation>
    </message>
    <message>
        <source>The grid grows as you go. In colour, put a letter after each number: “3r 1b”.</source>
        <translation>Сетка растёт по мере ввода. В цветном кроссворде ставьте букву после каждого числа: «3r 1b».</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>Ещё не готово</translation>
    </message>
    <message>
        <source>The rows and the columns must come to the same total.</source>
        <translation>Суммы строк и столбцов должны совпасть.</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Одно решение</translation>
    </message>
    <message>
        <source>The puzzle is ready to play.</source>
        <translation>Кроссворд можно решать.</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Больше одного решения</translation>
    </message>
    <message>
        <source>If the puzzle has given cells, click them in the grid.</source>
        <translation>Если в кроссворде есть открытые клетки, щёлкните их в сетке.</translation>
    </message>
    <message>
        <source>The totals agree</source>
        <translation>Суммы совпадают</translation>
    </message>
    <message>
        <source>It is not known whether the clues have exactly one solution.</source>
        <translation>Неизвестно, ровно ли одно решение у этих ключей.</translation>
    </message>
    <message>
        <source>Compare the marked lines with the original, and click the right correction.</source>
        <translation>Сравните отмеченные линии с оригиналом и щёлкните верное исправление.</translation>
    </message>
    <message>
        <source>No change to a single clue was found that gives a solution.</source>
        <translation>Не найдено исправления одного ключа, которое даёт решение.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Нет решения</translation>
    </message>
    <message>
        <source>Correct the Typo</source>
        <translation>Исправление опечатки</translation>
    </message>
    <message>
        <source>Time ran out before every possible typo was tried.</source>
        <translation>Время истекло раньше, чем были проверены все возможные опечатки.</translation>
    </message>
</context>
<context>
    <name>gridwright::Saver</name>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>“%1” is open.</source>
        <translation>Файл «%1» открыт.</translation>
    </message>
    <message>
        <source>Choose another name, or close it before you save over it.</source>
        <translation>Выберите другое имя или закройте его перед перезаписью.</translation>
    </message>
    <message>
        <source>“%1” has changed on disk since it was opened.</source>
        <translation>Файл «%1» изменился на диске после открытия.</translation>
    </message>
    <message>
        <source>Overwriting it loses the changes that were made outside this window.</source>
        <translation>При перезаписи изменения, сделанные вне этого окна, будут потеряны.</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Перезаписать</translation>
    </message>
    <message>
        <source>Save &amp;Anyway</source>
        <translation>&amp;Всё равно сохранить</translation>
    </message>
    <message>
        <source>Save as .&amp;%1…</source>
        <translation>Сохранить как .&amp;%1…</translation>
    </message>
    <message>
        <source>Saving as %1 drops:</source>
        <translation>В формате «%1» не сохранится:</translation>
    </message>
    <message>
        <source>“%1” was saved, but the extra data that Gridwright stores separately, such as an image to trace, was not: %2</source>
        <translation>Файл «%1» сохранён, но не то, что Gridwright хранит отдельно, например подложка: %2</translation>
    </message>
    <message>
        <source>Nothing was saved. %1</source>
        <translation>Ничего не сохранено. %1</translation>
    </message>
    <message>
        <source>&amp;Keep the Old File, and Save As…</source>
        <translation>&amp;Оставить старый файл и сохранить как…</translation>
    </message>
    <message>
        <source>the file is open; choose another name, or close it first</source>
        <translation>файл открыт; выберите другое имя или сначала закройте его</translation>
    </message>
</context>
<context>
    <name>gridwright::ScoreChart</name>
    <message>
        <source>Score chart</source>
        <translation>График счёта</translation>
    </message>
    <message>
        <source>The score over the whole game. Click to go to a step.</source>
        <translation>Счёт на протяжении игры. Щёлкните, чтобы перейти к шагу.</translation>
    </message>
    <message>
        <source>Score by step</source>
        <translation>Счёт по шагам</translation>
    </message>
</context>
<context>
    <name>gridwright::ScorePanel</name>
    <message>
        <source>The points of this step: the size of its group, squared</source>
        <translation>Очки за этот шаг: квадрат размера группы</translation>
    </message>
    <message>
        <source>Your score</source>
        <translation>Ваш счёт</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Шаг %1</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Шаг %1 из %2</translation>
    </message>
    <message>
        <source>Working out the game…</source>
        <translation>Расчёт игры…</translation>
    </message>
    <message>
        <source>Final score: %1</source>
        <translation>Итоговый счёт: %1</translation>
    </message>
    <message>
        <source>Final score: %1, as the sample expects</source>
        <translation>Итоговый счёт: %1, как в примере</translation>
    </message>
    <message>
        <source>Autoplay</source>
        <translation>Автоигра</translation>
    </message>
    <message>
        <source>Best possible</source>
        <translation>Максимум</translation>
    </message>
    <message>
        <source>Best so far…</source>
        <translation>Пока лучший…</translation>
    </message>
    <message>
        <source>Best found</source>
        <translation>Лучший найденный</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation>
            <numerusform>%n шаг</numerusform>
            <numerusform>%n шага</numerusform>
            <numerusform>%n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for a good move…</source>
        <translation>Поиск хорошего хода…</translation>
    </message>
    <message>
        <source>You are watching. Take Back returns to your game.</source>
        <translation>Это просмотр. «Вернуть ход» возвращает к вашей игре.</translation>
    </message>
    <message>
        <source>Click a group to remove it.</source>
        <translation>Щёлкните по группе, чтобы удалить её.</translation>
    </message>
    <message>
        <source>You tie with the autoplay.</source>
        <translation>Ничья с автоигрой.</translation>
    </message>
    <message>
        <source>You beat the autoplay by %1.</source>
        <translation>Вы обошли автоигру на %1.</translation>
    </message>
    <message>
        <source>The autoplay beats you by %1.</source>
        <translation>Автоигра обошла вас на %1.</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Игра окончена</translation>
    </message>
</context>
<context>
    <name>gridwright::SelectTool</name>
    <message>
        <source>Delete</source>
        <translation>Удаление</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставка</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
    <message>
        <source>Opaque Paste</source>
        <translation>Непрозрачная вставка</translation>
    </message>
    <message>
        <source>Transparent Paste</source>
        <translation>Прозрачная вставка</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>Выделена</translation>
    </message>
</context>
<context>
    <name>gridwright::SettingsMenus</name>
    <message>
        <source>&amp;Animations</source>
        <translation>&amp;Анимация</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Тема</translation>
    </message>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Системная</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>С&amp;ветлая</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Тёмная</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Язык</translation>
    </message>
</context>
<context>
    <name>gridwright::SheetForm</name>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Книжная</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Альбомная</translation>
    </message>
    <message>
        <source>Pages with large puzzles may hold fewer.</source>
        <translation>На страницах с большими кроссвордами их может быть меньше.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>A puzzle whose cells would be smaller is spread over several pages.</source>
        <translation>Если клетки выходят мельче, кроссворд разбивается на несколько страниц.</translation>
    </message>
    <message>
        <source>Clues name their ink by a letter instead of a colour.</source>
        <translation>Цвета в ключах обозначаются буквами.</translation>
    </message>
    <message>
        <source>Choose one, or type a size such as 5.5x8.5in or 170x240mm.</source>
        <translation>Выберите или введите размер, например 5.5x8.5in или 170x240mm.</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Same as the menus</source>
        <translation>Как в «Авторстве»</translation>
    </message>
    <message>
        <source>By difficulty</source>
        <translation>По сложности</translation>
    </message>
    <message>
        <source>As set under Credits</source>
        <translation>Как задано в сведениях</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Publisher, ISBN</source>
        <translation>Издатель, ISBN</translation>
    </message>
    <message>
        <source>Print settings</source>
        <translation>Настройки печати</translation>
    </message>
    <message>
        <source>Paper:</source>
        <translation>Бумага:</translation>
    </message>
    <message>
        <source>Smallest cell:</source>
        <translation>Наименьшая клетка:</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Printed by:</source>
        <translation>Типография:</translation>
    </message>
    <message>
        <source>Orientation:</source>
        <translation>Ориентация:</translation>
    </message>
    <message>
        <source>Puzzles per page:</source>
        <translation>На странице:</translation>
    </message>
    <message>
        <source>Sections:</source>
        <translation>Разделы:</translation>
    </message>
    <message>
        <source>Add pages with the solutions</source>
        <translation>Добавить страницы с ответами</translation>
    </message>
    <message>
        <source>Hide the title</source>
        <translation>Скрыть название</translation>
    </message>
    <message>
        <source>Titles above the puzzles too</source>
        <translation>Названия и над кроссвордами</translation>
    </message>
    <message>
        <source>Show the difficulty</source>
        <translation>Показывать сложность</translation>
    </message>
    <message>
        <source>For a black-and-white printer</source>
        <translation>Для чёрно-белого принтера</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Title:</source>
        <translation>Название:</translation>
    </message>
    <message>
        <source>Subtitle:</source>
        <translation>Подзаголовок:</translation>
    </message>
    <message>
        <source>Author:</source>
        <translation>Автор:</translation>
    </message>
    <message>
        <source>Copyright:</source>
        <translation>Авторские права:</translation>
    </message>
    <message>
        <source>Typeface:</source>
        <translation>Шрифт:</translation>
    </message>
    <message>
        <source>Language:</source>
        <translation>Язык:</translation>
    </message>
    <message>
        <source>Dedication:</source>
        <translation>Посвящение:</translation>
    </message>
    <message>
        <source>Printed below the grid</source>
        <translation>Печатается под сеткой</translation>
    </message>
    <message>
        <source>Copyright page:</source>
        <translation>Выходные данные:</translation>
    </message>
    <message>
        <source>Markdown: # Heading, *italic*, **bold**</source>
        <translation>Markdown: # Заголовок, *курсив*, **жирный**</translation>
    </message>
    <message>
        <source>Your pages before the puzzles:</source>
        <translation>Ваши страницы перед кроссвордами:</translation>
    </message>
    <message>
        <source>Your pages at the end:</source>
        <translation>Ваши страницы в конце:</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Обложка</translation>
    </message>
    <message>
        <source>Design:</source>
        <translation>Оформление:</translation>
    </message>
    <message>
        <source>A puzzle, half solved</source>
        <translation>Наполовину решённый</translation>
    </message>
    <message>
        <source>Many pictures</source>
        <translation>Много рисунков</translation>
    </message>
    <message>
        <source>One picture</source>
        <translation>Один рисунок</translation>
    </message>
    <message>
        <source>Shows puzzle no.:</source>
        <translation>Номер кроссворда:</translation>
    </message>
    <message>
        <source>Colour:</source>
        <translation>Цвет:</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>Use My Own Image…</source>
        <translation>Своё изображение…</translation>
    </message>
    <message>
        <source>Remove My Image</source>
        <translation>Убрать своё изображение</translation>
    </message>
    <message>
        <source>Cream paper, which is thicker</source>
        <translation>Кремовая бумага (она толще)</translation>
    </message>
    <message>
        <source>Text on the back:</source>
        <translation>Текст на обороте:</translation>
    </message>
    <message>
        <source>A book, with contents and solutions</source>
        <translation>Книга с оглавлением и ответами</translation>
    </message>
    <message>
        <source>© Year and name</source>
        <translation>© Год и имя</translation>
    </message>
    <message>
        <source>Printed below the grid, but not saved with the puzzle</source>
        <translation>Печатается под сеткой, но не сохраняется с кроссвордом</translation>
    </message>
</context>
<context>
    <name>gridwright::SheetView</name>
    <message>
        <source>Given cells</source>
        <translation>Открытые клетки</translation>
    </message>
    <message>
        <source>such as 3 1 2</source>
        <translation>например, 3 1 2</translation>
    </message>
    <message>
        <source>Space or a click makes this a given cell: first filled, then crossed out, then not given.</source>
        <translation>Пробел или щелчок открывает клетку: закрашена, зачёркнута, затем снова закрыта.</translation>
    </message>
    <message>
        <source>Click a clue to change it, or a cell to make it a given cell.</source>
        <translation>Щёлкните ключ, чтобы изменить его, или клетку, чтобы открыть её.</translation>
    </message>
    <message>
        <source>Type each row, then Enter; 0 if it is empty. Enter twice goes on to the columns.</source>
        <translation>Введите строку и нажмите Enter; 0, если она пуста. Двойной Enter — к столбцам.</translation>
    </message>
    <message>
        <source>Type each column from the top, then Enter; 0 if it is empty. Enter twice finishes.</source>
        <translation>Введите столбец сверху вниз и нажмите Enter; 0, если он пуст. Двойной Enter — готово.</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Ввод</translation>
    </message>
    <message>
        <source>Insert a Line</source>
        <translation>Вставить линию</translation>
    </message>
    <message>
        <source>Delete a Line</source>
        <translation>Удаление линии</translation>
    </message>
    <message>
        <source>Not given</source>
        <translation>Не открыта</translation>
    </message>
    <message>
        <source>Given as empty</source>
        <translation>Открыта как пустая</translation>
    </message>
    <message>
        <source>Given as filled</source>
        <translation>Открыта как закрашенная</translation>
    </message>
    <message>
        <source>Give a Cell</source>
        <translation>Открытие клетки</translation>
    </message>
    <message>
        <source>Given in %1</source>
        <translation>Открыта, цвет «%1»</translation>
    </message>
</context>
<context>
    <name>gridwright::SizeDialog</name>
    <message>
        <source>&amp;Width × height</source>
        <translation>&amp;Ширина × высота</translation>
    </message>
    <message>
        <source>&amp;Keep the proportions</source>
        <translation>&amp;Сохранять пропорции</translation>
    </message>
</context>
<context>
    <name>gridwright::SizeField</name>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
</context>
<context>
    <name>gridwright::SolutionsDialog</name>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Counting the solutions…</source>
        <translation>Подсчёт решений…</translation>
    </message>
    <message>
        <source>&amp;Use This Picture</source>
        <translation>&amp;Взять этот рисунок</translation>
    </message>
    <message>
        <source>&amp;Solution:</source>
        <translation>&amp;Решение:</translation>
    </message>
    <message>
        <source>This is the picture as it is now.</source>
        <translation>Это текущий рисунок.</translation>
    </message>
    <message numerus="yes">
        <source>It differs in the %n marked cell(s).</source>
        <translation>
            <numerusform>Отличается %n отмеченной клеткой.</numerusform>
            <numerusform>Отличается %n отмеченными клетками.</numerusform>
            <numerusform>Отличается %n отмеченными клетками.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>gridwright::SourceView</name>
    <message>
        <source>Left over: %1</source>
        <translation>Лишнее: %1</translation>
    </message>
    <message>
        <source>In doubt: %1</source>
        <translation>Под сомнением: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::StepModel</name>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (вы)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Очки</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
</context>
<context>
    <name>gridwright::StoryView</name>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>The clues have more than one solution. The author drew this one:</source>
        <translation>У этих ключей несколько решений. Автор нарисовал вот это:</translation>
    </message>
</context>
<context>
    <name>gridwright::SuspectView</name>
    <message>
        <source>Mistaken game</source>
        <translation>Игра с ошибкой</translation>
    </message>
    <message>
        <source>Known mistake</source>
        <translation>Известная ошибка</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 из %2: %3</translation>
    </message>
</context>
<context>
    <name>gridwright::TextTool</name>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Поставить</translation>
    </message>
    <message>
        <source>Paint the text in the middle of the grid. To paint it elsewhere, click the grid.</source>
        <translation>Нарисовать текст посередине. Щелчок по сетке рисует его в этом месте.</translation>
    </message>
    <message>
        <source>Type here</source>
        <translation>Введите текст</translation>
    </message>
    <message>
        <source>Height of the capitals, in cells</source>
        <translation>Высота прописных букв в клетках</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>Pixel font</source>
        <translation>Пиксельный шрифт</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Too large for a puzzle.</source>
        <translation>Слишком велик для кроссворда.</translation>
    </message>
    <message>
        <source>The grid will grow to %1.</source>
        <translation>Сетка вырастет до %1.</translation>
    </message>
</context>
<context>
    <name>gridwright::TimerLabel</name>
    <message>
        <source>%1 (paused)</source>
        <translation>%1 (пауза)</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Время: %1</translation>
    </message>
</context>
<context>
    <name>gridwright::ToolBox</name>
    <message>
        <source>Drawing tools</source>
        <translation>Инструменты рисования</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>Карандаш</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>Эллипс</translation>
    </message>
    <message>
        <source>Filled shapes</source>
        <translation>Фигуры с заливкой</translation>
    </message>
    <message>
        <source>&amp;Opaque Paste</source>
        <translation>Непро&amp;зрачная вставка</translation>
    </message>
    <message>
        <source>Opaque paste: empty cells that are pasted or moved erase what is under them</source>
        <translation>Непрозрачная вставка: вставленные или перемещённые пустые клетки стирают то, что под ними</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>С заливкой</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Зеркало</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>Лассо</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>Размер кисти</translation>
    </message>
    <message>
        <source>Brush size (comma, full stop)</source>
        <translation>Размер кисти (запятая, точка)</translation>
    </message>
    <message>
        <source>Brush size %1</source>
        <translation>Размер кисти %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation>Симметрия слева и справа</translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation>Симметрия сверху и снизу</translation>
    </message>
    <message>
        <source>Flood Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Pick from the Grid</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Select and Move</source>
        <translation>Выделение и перемещение</translation>
    </message>
    <message>
        <source>Magic Wand</source>
        <translation>Волшебная палочка</translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation>Кисть меньше</translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation>Кисть больше</translation>
    </message>
</context>
<context>
    <name>gridwright::TracedGameView</name>
    <message>
        <source>Your program</source>
        <translation>Ваша программа</translation>
    </message>
    <message>
        <source>Previous P&amp;hase</source>
        <translation>Предыдущая &amp;фаза</translation>
    </message>
    <message>
        <source>Alt+Left</source>
        <translation>Alt+Left</translation>
    </message>
    <message>
        <source>&amp;Next Phase</source>
        <translation>Следую&amp;щая фаза</translation>
    </message>
    <message>
        <source>Alt+Right</source>
        <translation>Alt+Right</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>The game is over</source>
        <translation>Игра окончена</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Шаг %1: %2</translation>
    </message>
</context>
<context>
    <name>gridwright::TransportBar</name>
    <message>
        <source>Go to the Start</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Step Back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Пуск</translation>
    </message>
    <message>
        <source>Step Forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Go to the End</source>
        <translation>В конец</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Шкала времени</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Скорость</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Step</source>
        <comment>verb</comment>
        <translation>Шаг</translation>
    </message>
</context>
<context>
    <name>gridwright::VerdictCard</name>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Still checking…</source>
        <translation>Проверка идёт…</translation>
    </message>
    <message>
        <source>Solving the clues to find the picture.</source>
        <translation>Поиск рисунка по ключам.</translation>
    </message>
    <message>
        <source>You can go on painting.</source>
        <translation>Можно рисовать дальше.</translation>
    </message>
    <message>
        <source>It is not known whether the clues have exactly one solution.</source>
        <translation>Неизвестно, ровно ли одно решение у этих ключей.</translation>
    </message>
    <message>
        <source>The picture is still empty. Paint with the left button, and erase with the right one.</source>
        <translation>Рисунок пока пуст. Рисуйте левой кнопкой, стирайте правой.</translation>
    </message>
    <message>
        <source>One row or column at a time solves it.</source>
        <translation>Решается по одной строке или столбцу за раз.</translation>
    </message>
    <message>
        <source>Solvers have to try a cell and see where it leads.</source>
        <translation>Игроку придётся сделать предположение и проследить, к чему оно ведёт.</translation>
    </message>
    <message>
        <source>Solvers would have to guess their way through.</source>
        <translation>Игроку придётся угадывать.</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>Проверять пока нечего</translation>
    </message>
    <message>
        <source>Left open by line logic</source>
        <translation>Не определяется логикой линий</translation>
    </message>
    <message>
        <source>Differs in another solution</source>
        <translation>В другом решении иная</translation>
    </message>
    <message>
        <source>Find the Typo</source>
        <translation>Найти опечатку</translation>
    </message>
    <message>
        <source>Outline Where &amp;Solutions Differ</source>
        <translation>Обводить различия решений</translation>
    </message>
    <message>
        <source>Ctrl+M</source>
        <translation>Ctrl+M</translation>
    </message>
    <message>
        <source>&amp;Mark the Cells That Line Logic Leaves Open</source>
        <translation>Отмечать клетки, не решаемые логикой линий</translation>
    </message>
    <message>
        <source>Ctrl+Shift+M</source>
        <translation>Ctrl+Shift+M</translation>
    </message>
    <message>
        <source>Go to the &amp;Outlined Cells</source>
        <translation>К обведённым клеткам</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Одно решение</translation>
    </message>
    <message>
        <source>More than one solution</source>
        <translation>Больше одного решения</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Нет решения</translation>
    </message>
    <message numerus="yes">
        <source>Another picture fits the same clues. It differs in the %n outlined cell(s).</source>
        <translation>
            <numerusform>Тем же ключам соответствует другой рисунок. Он отличается в %n обведённой клетке.</numerusform>
            <numerusform>Тем же ключам соответствует другой рисунок. Он отличается в %n обведённых клетках.</numerusform>
            <numerusform>Тем же ключам соответствует другой рисунок. Он отличается в %n обведённых клетках.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another picture fits the same clues.</source>
        <translation>Тем же ключам соответствует другой рисунок.</translation>
    </message>
    <message>
        <source>Count the Sol&amp;utions…</source>
        <translation>Сос&amp;читать решения…</translation>
    </message>
    <message>
        <source>Use Another Solution</source>
        <translation>Взять другое решение</translation>
    </message>
    <message>
        <source>Keep Checking</source>
        <translation>Проверять дальше</translation>
    </message>
</context>
<context>
    <name>gridwright::WindowMenus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>Соз&amp;дать…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Ctrl+Shift+S</source>
        <translation>Ctrl+Shift+S</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Выход</translation>
    </message>
    <message>
        <source>Ctrl+Q</source>
        <translation>Ctrl+Q</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Вст&amp;авить</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>У&amp;величить</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>У&amp;меньшить</translation>
    </message>
    <message>
        <source>&amp;Fit to Window</source>
        <translation>По размеру &amp;окна</translation>
    </message>
    <message>
        <source>Ctrl+0</source>
        <translation>Ctrl+0</translation>
    </message>
    <message>
        <source>&amp;Keys and Mouse</source>
        <translation>&amp;Клавиши и мышь</translation>
    </message>
    <message>
        <source>&amp;Rules of the Games</source>
        <translation>&amp;Правила игр</translation>
    </message>
    <message>
        <source>&amp;About Gridwright</source>
        <translation>&amp;О программе Gridwright</translation>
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
        <translation>&amp;Закрыть документ</translation>
    </message>
    <message>
        <source>Ctrl+W</source>
        <translation>Ctrl+W</translation>
    </message>
    <message>
        <source>Ne&amp;xt Document</source>
        <translation>Следую&amp;щий документ</translation>
    </message>
    <message>
        <source>Ctrl+PgDown</source>
        <translation>Ctrl+PgDown</translation>
    </message>
    <message>
        <source>&amp;Previous Document</source>
        <translation>Пред&amp;ыдущий документ</translation>
    </message>
    <message>
        <source>Ctrl+PgUp</source>
        <translation>Ctrl+PgUp</translation>
    </message>
    <message>
        <source>F&amp;ull Screen</source>
        <translation>Во весь &amp;экран</translation>
    </message>
    <message>
        <source>&amp;Manual…</source>
        <translation>Р&amp;уководство…</translation>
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
        <translation>Не удаётся записать файлы восстановления, поэтому при сбое несохранённая работа пропадёт. %1</translation>
    </message>
    <message>
        <source>“%1” could be a puzzle in more than one format.</source>
        <translation>«%1» может быть кроссвордом в нескольких форматах.</translation>
    </message>
    <message>
        <source>Which is it?</source>
        <translation>Какой из них верный?</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Удалить</translation>
    </message>
    <message>
        <source>Otherwise they will be lost.</source>
        <translation>Иначе они будут потеряны.</translation>
    </message>
    <message>
        <source>Discard A&amp;ll</source>
        <translation>Отбросить в&amp;сё</translation>
    </message>
    <message numerus="yes">
        <source>%n other document(s) have unsaved changes too.</source>
        <translation>
            <numerusform>Ещё в %n документе есть несохранённые изменения.</numerusform>
            <numerusform>Ещё в %n документах есть несохранённые изменения.</numerusform>
            <numerusform>Ещё в %n документах есть несохранённые изменения.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Сохранить изменения в «%1»?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без названия</translation>
    </message>
    <message>
        <source>Gridwright did not close properly. Recover the unsaved work?</source>
        <translation>Работа Gridwright завершилась неправильно. Восстановить несохранённое?</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>Ask &amp;Next Time</source>
        <translation>Спросить &amp;позже</translation>
    </message>
    <message>
        <source>Its file has been deleted or moved, so this may be the only copy.</source>
        <translation>Файл удалён или перемещён, так что это может быть единственная копия.</translation>
    </message>
</context>
</TS>
