## The names of the orders

timeline-order-forward = forward
timeline-order-back = back
timeline-order-stop = stop
timeline-order-jump = jump
timeline-order-shift = shift the stone
timeline-order-checkpoint = set the checkpoint

## What the flatter is doing
##
## `deaf` is for inside a distortion. The short forms are for a narrow window.

timeline-flatter-home = The flatter is home
    .deaf = The flatter is home, and hears nothing
    .short = is home
    .short-deaf = is home, and hears nothing
timeline-flatter-killed = The flatter has touched red, and is dead
    .deaf = The flatter has touched red, and is dead, and hears nothing
    .short = has touched red, and is dead
    .short-deaf = has touched red, and is dead, and hears nothing
timeline-flatter-crushed = The flatter has been crushed
    .deaf = The flatter has been crushed, and hears nothing
    .short = has been crushed
    .short-deaf = has been crushed, and hears nothing
timeline-flatter-fallen = The flatter has fallen out
    .deaf = The flatter has fallen out, and hears nothing
    .short = has fallen out
    .short-deaf = has fallen out, and hears nothing
timeline-flatter-jumping = The flatter is jumping
    .deaf = The flatter is jumping, and hears nothing
    .short = is jumping
    .short-deaf = is jumping, and hears nothing
timeline-flatter-falling = The flatter is falling
    .deaf = The flatter is falling, and hears nothing
    .short = is falling
    .short-deaf = is falling, and hears nothing
timeline-flatter-forward = The flatter walks forward
    .deaf = The flatter walks forward, and hears nothing
    .short = walks forward
    .short-deaf = walks forward, and hears nothing
timeline-flatter-back = The flatter walks back
    .deaf = The flatter walks back, and hears nothing
    .short = walks back
    .short-deaf = walks back, and hears nothing
timeline-flatter-still = The flatter stands still
    .deaf = The flatter stands still, and hears nothing
    .short = stands still
    .short-deaf = stands still, and hears nothing
# The wave has not reached this instant yet.
timeline-flatter-unknown = The flatter ...
    .deaf = The flatter ..., and hears nothing
    .short = { "..." }
    .short-deaf = { "..." }, and hears nothing

## What has just happened

timeline-ordered = Ordered: { $order } at instant { $instant }
timeline-cancelled = Cancelled: { $order } at instant { $instant }
timeline-undone = Undone
timeline-redone = Redone
timeline-fell-out = You fell. Your orders stand.
timeline-touched-goal = You have touched the goal.
timeline-time-gained = The flatter has won more time.
timeline-refused-distorted = No order is heard inside a distortion.
timeline-refused-home = It is home by this instant.
timeline-refused-dead = It is dead by now. Go back to an earlier instant.
timeline-refused-in-the-air = It needs ground or a wall to jump from.
timeline-refused-same-heading = It is doing that already.
timeline-refused-cancel = There is no order near this instant.
timeline-refused-undo = There is nothing to undo.
timeline-refused-redo = There is nothing to redo.
timeline-refused-in-the-way = You are standing where it would go.
timeline-refused-nothing-near = No stone or checkpoint is within your reach.
timeline-refused-no-stone = No stone is within your reach.

## The list of keys

timeline-key-forward = Send forward
timeline-key-back = Send back
timeline-key-stop = Stop it
timeline-key-jump = Make it jump
timeline-key-cancel = Cancel
timeline-key-undo = Undo
timeline-key-redo = Redo
timeline-key-use = Use
timeline-key-preview = Ghost order
timeline-key-view = Change view
timeline-key-hint = Hint
timeline-key-enlarge = Enlarge

## Hints

timeline-nudge-order = The flatter needs another order. Follow it to where things go wrong.
timeline-nudge-use = Orders alone will not do. Look at what you can use yourself.
timeline-nudge-cancel = One of your orders is in the way.
timeline-hint-place = Look at instant { $instant }.
timeline-hint-more = { $key }: more
timeline-hint-give = Try: { $order } at instant { $instant }
timeline-hint-cancel = Try without: { $order } at instant { $instant }
timeline-hint-thinking = Thinking...
timeline-hint-solved = It gets home. Now reach the goal yourself.
timeline-hint-impossible = No orders bring it home.
timeline-hint-gave-up = No hint was found in time.
timeline-stone-prompt = { $key } shifts this stone
timeline-checkpoint-prompt = { $key } sets this checkpoint, and holds the flatter still
timeline-preview = Ghost: { $order }
timeline-preview-refused = Ghost: { $order } would do nothing here

## The time bar, and who has touched the goal

timeline-instant = Instant { $instant }
timeline-goal-flatter = Flatter
timeline-goal-player = You

## The end of a level, and of the game

timeline-complete = Level complete
timeline-end = The end
timeline-end-story = It is home, and always was.
timeline-end-prompt = Any key starts again. Esc leaves.
timeline-complete-orders = Orders: { $count }
timeline-complete-prompt = { $key }: go on
