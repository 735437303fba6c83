@import tilejudge.site.store.Attempt
@import tilejudge.site.web.Frame
@import java.util.List
@import tilejudge.problem.Group
@import tilejudge.terminal.Printable
@import tilejudge.site.web.SiteWords
@import tilejudge.site.web.Stage
@import tilejudge.site.web.StudentCard
@import tilejudge.terminal.Words
@param Frame frame
@param StudentCard card
@param Attempt attempt
@param Stage stage
@param List<Group> groups
@template.site.attemptFrame(frame = frame, card = card, attempt = attempt, stage = stage, content = @`
<header class="heading">
<div>
<p class="eyebrow">${Printable.line(card.assignment().name())} &middot; ${Printable.line(card.assignment().title())}</p>
<h1>Attempt ${card.standing().numberOf(attempt)}</h1>
<p class="outcome"><span class="spinner" aria-hidden="true"></span> <b id="state" role="status">${stage == Stage.QUEUED ? "Waiting for its turn" : "Running the cases"}</b></p>
</div>
</header>
<section class="card" id="arriving">
<h2>Cases</h2>
@for(var group : groups)
<div class="arriving"><b>${Printable.line(group.name())}</b><span class="marks" aria-hidden="true" data-cases="${group.cases().size()}"></span><small>${Words.count(group.cases().size(), "case")}</small></div>
@endfor
<p class="quiet rules">Received ${SiteWords.time(attempt.arrived(), card.assignment().terms())}, which is the time that counts. You can leave this page.</p>
</section>
`)
