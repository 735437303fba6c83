@import tilejudge.report.CaseList
@import tilejudge.report.Results
@import tilejudge.report.StudentResult
@import tilejudge.report.StudentWords
@import tilejudge.terminal.Printable
@import tilejudge.terminal.Words
@param Results results
@param StudentResult student
@param boolean forTeacher
!{var list = new CaseList(results, student); var first = student.firstFailure().orElse(null);}
!{long failures = student.cases().stream().filter(StudentResult::failed).count();}
<section class="card" id="cases" style="--cases:${list.mostMarks()}">
<h2>Cases</h2>
@for(var section : list.sections())
<details class="group" open="${section.rows().stream().anyMatch(row -> row.result() == first && row.inFull() || StudentResult.failed(row.result()) && !row.inFull() && row.result().forStudent() != null)}">
<summary><b>${Printable.line(section.name())}</b>@template.strip(section.strip())<span class="quiet tally">${section.strip().passed()} of ${Words.count(section.strip().cases().size(), "case")} passed</span><span class="earned">${section.points()}</span></summary>
@for(var row : section.rows())
@template.caseRow(row = row, open = row.result() == first)
@endfor
@if(!section.unlisted().isEmpty())
<div class="line quiet">Not listed: ${section.unlisted()}.</div>
@endif
</details>
@endfor
<p class="quiet rules">
@if(list.unlistedGroups() > 0)
Not listed: ${Words.count(list.unlistedGroups(), "more group")}.
@endif
@if(forTeacher && list.failuresInFull() < failures)
Of ${failures} failures, this page shows ${list.failuresInFull()} in full.
@endif
@template.rules(results)
@if(StudentWords.skippedSome(student))
${StudentWords.NOT_RUN}
@endif
</p>
</section>
