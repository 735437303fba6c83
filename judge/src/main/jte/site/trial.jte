@import tilejudge.terminal.Printable
@import tilejudge.site.web.SiteWords
@import tilejudge.site.queue.OwnInputRun
@import tilejudge.terminal.Words
@param OwnInputRun trial
@if(trial instanceof OwnInputRun.NotBuilt refused)
<p>@template.verdict(refused.verdict()) <b>${Words.capitalized(refused.verdict().meaning())}</b></p>
<pre class="text"><code>${Printable.head(Printable.block(refused.message().stripTrailing()), 20_000)}</code></pre>
@elseif(trial instanceof OwnInputRun.Ran ran)
<p><b>${SiteWords.ending(ran.run())}</b></p>
<dl class="texts">
@template.text("Yours prints", Printable.head(ran.run().output(), 5000), true)
@if(!ran.run().detail().isEmpty())
@template.text("What the judge said", ran.run().detail(), true)
@endif
@if(!ran.run().stderr().isEmpty())
@template.text("What the program wrote to stderr", Printable.head(ran.run().stderr(), 5000), true)
@endif
</dl>
@if(ran.inputFault() != null)
<p class="banner warning">No case has an input like this: ${Printable.head(Printable.line(ran.inputFault()), 500)}</p>
@endif
@endif
