#include "core/coding/codebook.h"

namespace murmr::coding {

void changeCode(Project& project, const Records& records, Code code) {
    const CodeId changed = records.standIns.at(code.id);
    project.transaction([&] {
        for (const auto& [id, standIn] : records.standIns) {
            if (standIn == changed) {
                code.id = id;
                Store(project).changeCode(code);
            }
        }
    });
}

void offerPatterns(Project& project, const Sample& sample) {
    const Records records = Store::read(project);
    std::map<CodeId, bool> offers;
    for (const Sample& earlier : records.samples) {
        for (const SampledPattern& pattern : earlier.patterns) {
            offers[pattern.code] = false;
        }
    }
    for (const SampledPattern& pattern : sample.patterns) {
        offers[records.standIns.at(pattern.code)] = true;
    }
    for (const auto& [id, isOffered] : offers) {
        if (Code code = records.code(id); !code.isFixed()) {
            code.isOffered = isOffered;
            changeCode(project, records, code);
        }
    }
}

} // namespace murmr::coding
