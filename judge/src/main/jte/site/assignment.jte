@import tilejudge.site.web.Editor
@import tilejudge.site.web.Frame
@import tilejudge.report.Results
@import tilejudge.report.StudentWords
@import tilejudge.site.web.Links
@import java.util.List
@import tilejudge.terminal.Printable
@import tilejudge.site.web.SiteWords
@import tilejudge.site.web.StudentCard
@import tilejudge.problem.TestCase
@param Frame frame
@param StudentCard card
@param String statement
@param boolean hasPdf
@param List<TestCase> samples
@param Results.Rules rules
@param Editor editor
!{var assignment = card.assignment(); var terms = assignment.terms();}
@template.site.layout(frame = frame, title = assignment.title(), scripts = List.of("editor"), content = @`
<header class="heading">
<div>
<p class="eyebrow">${Printable.line(assignment.name())}</p>
<h1>${Printable.line(assignment.title())}</h1>
<p class="facts"><b>${card.due()}</b>@if(card.isExtended())<span class="tag">extended for you</span>@endif
@if(terms.due() != null)<span>${SiteWords.lateWork(terms)}</span>@endif
<span>${StudentWords.timeLimit(rules)} and ${rules.heapMegabytes()} MB a case</span></p>
</div>
@template.site.score(card)
</header>
@if(card.isPastDue())
<p class="banner warning" id="past-due">The deadline has passed. ${SiteWords.lateWork(terms)}.</p>
@endif
@if(!card.note().isEmpty())
<p class="banner comment" id="note">${Printable.block(card.note())}</p>
@endif
<div class="columns">
<div class="stack">
<section class="card statement" aria-label="Statement">
$unsafe{statement}
@if(hasPdf)
<p><a href="${Links.student(assignment)}/statement.pdf">Read the statement as a PDF</a></p>
@elseif(statement.isEmpty())
<p class="quiet">This problem's statement is not on the site. Your teacher has it.</p>
@endif
@for(int i = 0; i < samples.size(); i++)
<dl class="texts">
@template.text("Sample input " + (i + 1), samples.get(i).input())
@template.text("Its answer", samples.get(i).answer())
</dl>
@endfor
</section>
</div>
<div class="stack">
@template.site.editor(frame = frame, card = card, editor = editor)
@template.site.attempts(assignment = assignment, standing = card.standing(), current = 0L, link = Links::attempt)
</div>
</div>
`)
