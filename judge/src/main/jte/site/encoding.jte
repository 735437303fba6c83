@import tilejudge.site.web.SiteWords
<label>Encoding of the files <select name="encoding">
@for(var each : SiteWords.ENCODINGS.entrySet())
<option value="${each.getKey()}">${each.getKey()} (${each.getValue()})</option>
@endfor
</select></label>
