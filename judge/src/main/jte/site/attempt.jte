@import tilejudge.site.store.Attempt
@import tilejudge.site.web.Frame
@import tilejudge.site.web.OwnResult
@import tilejudge.site.web.SiteWords
@import tilejudge.site.web.Stage
@import tilejudge.site.web.StudentCard
@param Frame frame
@param StudentCard card
@param Attempt attempt
@param Stage stage
@param OwnResult own
@param boolean moreLater
@template.site.attemptFrame(frame = frame, card = card, attempt = attempt, stage = stage, content = @`
@if(stage != Stage.DONE)
<p class="banner second" id="explaining" role="status"><span class="spinner" aria-hidden="true"></span> Looking for ${stage == Stage.EXPLAINING ? "the bug" : "the line at fault"}. What is found will be shown here.</p>
@elseif(moreLater)
<p class="banner second" id="more-later">You will be told more about this attempt after the deadline.</p>
@endif
@template.submission(results = own.results(), student = own.withoutCases(), forTeacher = false)
@if(own.student().ran())
@template.site.ownCases(own)
@endif
<footer>Received ${SiteWords.time(attempt.arrived(), card.assignment().terms())}.</footer>
`)
