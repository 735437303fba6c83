@import tilejudge.site.queue.Allowance
@import tilejudge.site.web.Editor
@import tilejudge.site.web.Frame
@import tilejudge.site.web.Links
@import tilejudge.terminal.Printable
@import tilejudge.site.web.StudentCard
@import tilejudge.site.course.Uploads
@param Frame frame
@param StudentCard card
@param Editor editor
!{var address = Links.student(card.assignment());}
<form class="card stack" id="editor" method="post" action="${address}/submit" enctype="multipart/form-data" data-draft="draft ${frame.person().id()} ${card.assignment().name()}" data-largest="${Uploads.LARGEST_ATTEMPT.bytes()}">
@template.site.token(frame)
<div class="title">
<h2><label for="code">Your code</label></h2>
<select name="language" aria-label="Language of pasted code" hidden="${editor.languages().size() < 2}">
@for(var language : editor.languages())
<option value="${language.name()}" selected="${language.name().equals(editor.language())}">${language.sourceRules().title()}</option>
@endfor
</select>
</div>
<textarea id="code" name="code" class="code" rows="16" wrap="off" spellcheck="false" autocapitalize="off" autocomplete="off" placeholder="Paste your program here">${"\n" + editor.code()}</textarea>
@template.site.drop(label = "Or choose or drop files", hint = "Sources or a zip, up to " + Uploads.LARGEST_ATTEMPT + ". They are sent in place of the code above.", multiple = true)
<div class="with-files">@template.site.encoding()</div>
<p class="banner bad" role="alert" hidden="${editor.refusal().isEmpty()}">${Printable.block(editor.refusal())}</p>
<p class="actions"><button class="button primary" id="submit" aria-keyshortcuts="Control+Enter">Submit</button>
<small>Up to ${Allowance.A_MINUTE} a minute and ${Allowance.A_DAY} a day.</small></p>
<div class="stack trial">
<div class="inline">
<label>Try your own input <textarea name="input" id="input" class="code" rows="${Math.max(2, Math.min(8, editor.input().lines().count()))}" wrap="off" spellcheck="false">${"\n" + editor.input()}</textarea></label>
<button class="button" id="run" formaction="${address}/run" data-shows="trial">Run</button>
</div>
<div id="trial" class="stack" aria-live="polite">@if(editor.trial() != null)@template.site.trial(editor.trial())@else<small>A run is not an attempt, and is not kept.</small>@endif</div>
</div>
</form>
