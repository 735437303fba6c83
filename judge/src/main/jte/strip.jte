@import tilejudge.report.GroupResult
@param GroupResult group
<span class="strip" role="img" aria-label="${group.passed()} of ${group.cases().size()} passed">@for(var streak : group.streaks())<i class="${streak.verdict().name()}" style="--n:${streak.length()}"></i>@endfor</span>
