#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace gridwright {

/// These open without blocking, start in the folder that was used last, and remember it.
/// A filter reads "Name (*.ext *.other)".

void chooseFileToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                      const std::function<void(const QString &path)> &chosen);
void chooseFilesToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                       const std::function<void(const QStringList &paths)> &chosen);

struct SaveTarget
{
    QString path;
    QString filter;
};

/// `suggestion` may be a bare name, and may name the filter to start with. A typed name without an
/// extension gets the chosen filter's, and replacing a file is confirmed.
void chooseFileToSave(QWidget *parent, const QString &title, const QStringList &filters,
                      const SaveTarget &suggestion, const std::function<void(const SaveTarget &)> &chosen);

} // namespace gridwright
