@import tilejudge.report.Overview
@import tilejudge.terminal.Printable
@param Overview overview
!{var cases = overview.hardestCases(5);}
<section class="card" id="hardest">
<h2>Hardest cases <small>failed, of those who ran it</small></h2>
@if(cases.isEmpty())
<p class="quiet">No case was failed.</p>
@endif
@for(var hard : cases)
<button type="button" class="hard" data-case="${hard.index()}" data-filter="Failed ${Printable.line(hard.testCase().name())}">
<span>${Printable.line(hard.testCase().name())}</span>
<code>${Printable.line(hard.testCase().input().strip().replace('\n', ' '))}</code>
<span class="meter" style="--share:${100 * hard.failed() / hard.ran()}%"></span>
<b>${hard.failed()}<small>/${hard.ran()}</small></b>
</button>
@endfor
</section>
