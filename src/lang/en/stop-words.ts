/** Words that say nothing of what a text is about. */
export const STOP_WORDS = `
a about above after again against all almost also always am an and another any anything are aren't as at
be because been before being below between both but by can can't cannot could couldn't did didn't do does
doesn't doing don't down during each either else even ever every few for from further get gets getting got
had hadn't has hasn't have haven't having he he'd he'll her here hers herself him himself his how however
i i'd i'll i'm i've if in into is isn't it its itself just kind let like may me might more most much must my
myself no nor not now of off ok okay on once only onto or other our ours ourselves out over own please quite
rather really same shall she she'd she'll should shouldn't so some something such than thanks that the their
theirs them themselves then there these they they'd they'll they're they've thing things this those though
through to too under until up upon us very via was wasn't we we'd we'll we're we've were weren't what when
where whether which while who whom whose why will with within without won't would wouldn't yes yet you you'd
you'll you're you've your yours yourself
`
  .trim()
  .split(/\s+/);
