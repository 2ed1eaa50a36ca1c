#pragma once

#include "model/workspace/question.h"

#include <QStringList>

#include <functional>

class QMimeData;
class QWidget;

namespace gridwright {

/// The files and folders that were dropped or pasted.
QStringList localPaths(const QMimeData &data);

/// These open without blocking, start in the folder that was used last, and remember it.
/// A filter reads "Name (*.ext *.other)".

void chooseFileToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                      const std::function<void(const QString &path)> &chosen);
void chooseFilesToOpen(QWidget *parent, const QString &title, const QStringList &filters,
                       const std::function<void(const QStringList &paths)> &chosen);

void chooseFolder(QWidget *parent, const QString &title,
                  const std::function<void(const QString &path)> &chosen);

/// `suggestion` may be a bare name, and may name the filter to start with. A typed name without an
/// extension gets the chosen filter's, and replacing a file is confirmed.
void chooseFileToSave(QWidget *parent, const QString &title, const QStringList &filters,
                      const SaveTarget &suggestion, const std::function<void(const SaveTarget &)> &chosen);

} // namespace gridwright
