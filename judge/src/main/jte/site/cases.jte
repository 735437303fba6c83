@import tilejudge.site.store.Assignments
@import tilejudge.site.web.Frame
@import tilejudge.problem.Group
@import tilejudge.site.web.Links
@import java.util.List
@import tilejudge.report.Overview
@import tilejudge.terminal.Printable
@import tilejudge.problem.Problem
@import tilejudge.site.store.StoredAssignment
@import tilejudge.terminal.Words
@param Frame frame
@param StoredAssignment assignment
@param Problem problem
@param String statement
@param List<Assignments.AddedCase> added
@param boolean answers
!{var address = Links.teacher(assignment, "cases"); var last = problem.groups().get(problem.groups().size() - 1);}
@template.site.teacherFrame(frame = frame, assignment = assignment, tab = "Cases", content = @`
<div class="columns with-side">
<div class="stack">
@if(!added.isEmpty())
<section class="card stack" id="added">
<h2>Cases that you added</h2>
@for(var each : added)
<form class="inline" method="post" action="${address}/${each.id()}/remove">
@template.site.token(frame)
<dl class="texts">@template.text("Input, in " + each.group(), each.input())@template.text("Answer", each.answer())</dl>
<button class="button">Remove</button>
</form>
@endfor
</section>
@endif
<section class="card" id="groups">
<h2>${Words.count(problem.cases().size(), "case")} <small>Students see only the samples${problem.settings().feedback().openGroups().isEmpty() ? "" : " and the open groups"}.</small></h2>
@for(var group : problem.groups())
<details class="group">
<summary><b>${Printable.line(group.name())}</b><span class="quiet tally">${Words.count(group.cases().size(), "case")}</span><span class="earned">${Words.number(group.points())} points</span></summary>
<table class="list">
<thead><tr><th scope="col">Case</th><th scope="col">Input</th><th scope="col">Answer</th></tr></thead>
<tbody>
@for(var each : group.cases().subList(0, Math.min(200, group.cases().size())))
<tr><th scope="row">${Printable.line(each.name())}</th><td><code>${Overview.glimpse(Printable.head(each.input(), 200))}</code></td><td><code>${Overview.glimpse(Printable.head(each.answer(), 200))}</code></td></tr>
@endfor
</tbody>
</table>
@if(group.cases().size() > 200)
<p class="quiet after">The first 200 are listed.</p>
@endif
</details>
@endfor
</section>
@if(!statement.isEmpty())
<section class="card statement"><h2>The statement <small>as students see it</small></h2>$unsafe{statement}</section>
@endif
</div>
<aside class="stack">
<form class="card stack" id="add-case" method="post" action="${address}" enctype="multipart/form-data">
@template.site.token(frame)
<h2>Add a secret case</h2>
<label>Input <textarea name="input" class="code" rows="3" wrap="off" required spellcheck="false"></textarea></label>
<label>Answer <textarea name="answer" class="code" rows="2" wrap="off" required="${!answers}" spellcheck="false" placeholder="${answers ? "Worked out if left empty" : null}"></textarea></label>
<label>Group <select name="group">
@for(var group : problem.groups())
@if(group == last || !group.name().equals(Group.SAMPLE))
<option value="${group.name()}" selected="${group == last}">${Printable.line(group.name())}</option>
@endif
@endfor
</select></label>
<p class="actions"><button class="button primary">Add it and regrade</button></p>
</form>
<form class="card stack" id="regrade" method="post" action="${Links.teacher(assignment, "regrade")}">
@template.site.token(frame)
<h2>Regrade</h2>
<p class="quiet">Grades every attempt again. Times of arrival and your overrides stay, and new attempts go first.</p>
<p class="actions"><button class="button">Regrade</button></p>
</form>
</aside>
</div>
`)
