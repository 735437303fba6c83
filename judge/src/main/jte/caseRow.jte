@import tilejudge.report.CaseList
@import tilejudge.terminal.Printable
@param CaseList.Row row
@param boolean open
@if(row.inFull())
<details class="case" open="${open}">
<summary class="line">@template.caseLine(row.result())</summary>
<dl class="texts">
@template.text("Input", row.testCase().input())
@template.text("Expected", row.testCase().answer())
@template.text("Output", row.result().output())
@template.text("What the judge said", row.result().message(), true)
@if(row.result().forTeacher() != null)
@template.text("What the checker told you (the student is not shown it)", row.result().forTeacher(), true)
@endif
@if(row.result().stderr() != null)
@template.text("What the program wrote to stderr", row.result().stderr(), true)
@endif
</dl>
</details>
@else
<div class="line">@template.caseLine(row.result())</div>
@if(row.result().forStudent() != null)
<p class="comment checker" dir="auto">${Printable.head(Printable.block(row.result().forStudent().strip()), 1000)}</p>
@endif
@endif
