## What admins did.

cmd-admin-log = log
    .about = What admins did here in the last 90 days
log = **What admins did** in the last { $days } days, newest first
log-entry = { $act ->
   *[give] Gave { $member } **{ $amount }** { $amount ->
        [one] chip
       *[other] chips
    }
    [take] Took **{ $amount }** { $amount ->
        [one] chip
       *[other] chips
    } from { $member }
    [reset] Reset the chips of { $member } (**{ $amount }**)
    [ban] Banned { $member } { $lasting }
    [unban] Lifted the ban on { $member }
    [setting] `{ $name }`: { $old } → **{ $new }**
    [house_rule] House rule `{ $name }`: { $old } → **{ $new }**
    [stake] Base stake of { $game } in { $channel }: { $old } → **{ $new }**, at most { $highest }
    [close] Closed the { $game } table in { $channel }{ $deal ->
        [0] {""}
       *[other] , and voided deal #{ $deal }
    }
    [create] Created a tournament in { $channel }
    [start] Started the tournament in { $channel }
    [remove] Removed { $member } from the tournament in { $channel }
    [void] Voided a deal of the tournament in { $channel }
    [cancel] Cancelled the tournament in { $channel }
}
