@import tilejudge.site.web.OwnResult
@import tilejudge.terminal.Printable
@import tilejudge.terminal.Words
@param OwnResult own
!{var student = own.student(); var list = own.caseList(); var hints = own.results().hintsFor(student);}
!{var first = student.firstFailure().orElse(null);}
<section class="card" id="cases" style="--cases:${list.mostMarks()}">
<h2>Cases <small>${student.passed()} of ${Words.count(student.cases().size(), "case")} passed</small></h2>
@for(var section : list.sections())
!{var rows = section.rows().stream().filter(row -> row.testCase().sample()).toList(); var hint = hints.get(section.name());}
<details class="group" open="${hint != null || rows.stream().anyMatch(row -> row.result() == first)}">
<summary><b>${Printable.line(section.name())}</b>@template.strip(section.strip())<span class="quiet tally">${section.strip().passed()} of ${section.strip().cases().size()} passed</span><span class="earned">${section.points()}</span></summary>
@if(hint != null)
<p class="banner hint" dir="auto"><b>Your teacher's hint:</b> ${Printable.block(hint.strip())}</p>
@endif
@for(var row : rows)
@template.caseRow(row = row, open = row.result() == first)
@endfor
@if(rows.size() < section.strip().cases().size())
<div class="line quiet">${rows.isEmpty() ? "These cases are secret, so they are" : "The other cases are"} only counted.</div>
@endif
</details>
@endfor
<p class="quiet rules">@if(list.unlistedGroups() > 0)Not listed: ${Words.count(list.unlistedGroups(), "more group")}. @endif@template.rules(own.results())</p>
</section>
