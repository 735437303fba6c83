@import tilejudge.site.store.Attempts
@import tilejudge.site.course.ClassReport
@import tilejudge.site.web.Frame
@import tilejudge.site.web.Links
@import java.util.List
@import tilejudge.report.Overview
@import tilejudge.report.Pages
@import tilejudge.site.web.SiteWords
@import tilejudge.terminal.Words
@param Frame frame
@param ClassReport report
@param Attempts.Tally tally
@param Overview overview
@param Pages pages
!{var assignment = report.assignment(); var results = report.results(); boolean empty = report.rows().isEmpty();}
@template.site.teacherFrame(frame = frame, assignment = assignment, tab = "Report", sheet = "class", scripts = empty ? List.of("live") : List.of("class", "live"), figures = @`
<dl class="figures">
<div><dt>Submitted</dt><dd>${report.rows().size()}<small> of ${report.enrolled()}</small></dd></div>
<div><dt>Accepted</dt><dd>${overview.accepted()}</dd></div>
@if(overview.mean() != null)
<div><dt>Median</dt><dd>${Words.number(overview.median())}</dd></div>
<div><dt>Mean</dt><dd>${Words.number(overview.mean(), 1)}</dd></div>
@endif
</dl>
`, content = @`
<p class="live" id="live" data-stamp="${tally.stamp()}" data-progress="${Links.teacher(assignment, "progress")}">
<label hidden><input type="checkbox" checked> Update as results come in</label>
<span>${Words.count(tally.attempts(), "attempt")}<span id="waiting" role="status">${tally.waiting() == 0 ? "" : ", " + tally.waiting() + " being graded"}</span></span>
</p>
@if(empty)
<section class="card empty">
<h2>No results yet</h2>
<p class="quiet">@if(report.enrolled() == 0)<a href="${Links.teacher(assignment, "roster")}">Add the students</a>, or drop a course site's download below.@else Each student's result appears here as soon as it is graded.@endif</p>
</section>
@else
<div class="pair">
@template.scores(results = results, overview = overview)
@template.hardest(overview.hardestCases())
</div>
@if(!overview.bugs().isEmpty())
@template.bugs(overview = overview, pages = pages)
@endif
@template.review(overview = overview, pages = pages)
@template.table(results = results, overview = overview, pages = pages)
@endif
<form class="card stack" id="download" method="post" action="${Links.teacher(assignment, "download")}" enctype="multipart/form-data" data-at-once data-takes-drops>
@template.site.token(frame)
@template.site.drop(label = "Choose or drop a course site's download", hint = "A zip from Canvas, Moodle, Blackboard, Brightspace or Autolab, up to 512 MB. Each student's work becomes an attempt of theirs.", accept = ".zip")
<details class="more"><summary>If sources are not UTF-8, choose their encoding first</summary>
<div class="inline">@template.site.encoding()<label>Only this student's <input name="student" autocomplete="off" placeholder="A name or id, as in the download"></label></div>
</details>
<p class="actions"><button class="button" data-busy="Reading the download">Grade the download</button></p>
</form>
<footer>${SiteWords.counting(assignment.terms())}. @template.rules(results) Isolation: ${String.join(" and ", results.isolation())}.</footer>
`)
