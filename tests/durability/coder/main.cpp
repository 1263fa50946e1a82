// test_coder FILE CODER FIRST COUNT goes round the windows of a project or a pack, as the coding page does.
// Each label has a rising number as its comment, which is printed once the label is confirmed.

#include "core/coding/task.h"
#include "core/project/pack_file.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char** argv) {
    using namespace murmr;
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    try {
        const auto project =
            coding::PackFile::isPack(arguments.at(1)) ? nullptr : std::make_shared<Project>(arguments.at(1));
        const auto task =
            project ? taskInProject(project, coding::loadCodingData(*project, nullptr), arguments.at(2))
                    : coding::taskInPack(arguments.at(1));
        const int first = arguments.at(3).toInt();
        for (int number = first; number < first + arguments.at(4).toInt(); ++number) {
            task->record(number % task->answers().size(),
                         coding::Answer{coding::noneOfThese, QString::number(number)});
            std::cout << number << '\n' << std::flush;
        }
    } catch (const InputError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
