eyebrow:
  Newsletter: النشرة البريدية
email.subject:
  Confirm your subscription to ${company}: تأكيد اشتراكك في نشرة ${company}
email.heading:
  One step to go.: بقيت خطوة واحدة.
email.text:
  You asked for our occasional notes on what attackers are doing, and what stopped them. Open this link and press the button on the page, and you are on the list.: طلبت الاشتراك في رسائلنا التي تتناول من حين إلى آخر أساليب المهاجمين وما نجح في صدها. افتح هذا الرابط واضغط الزر في الصفحة لتنضم إلى القائمة.
email.button:
  Review and confirm: المراجعة والتأكيد
email.expiry:
  The link works for at least two days.: يبقى الرابط صالحا يومين على الأقل.
email.footnote:
  This address was entered at ${domain}. If that was not you, ignore this email. Nobody is subscribed without confirming.: أُدخل هذا العنوان على ${domain}. إن لم تكن أنت من أدخله فتجاهل هذه الرسالة، فلا يتم أي اشتراك دون تأكيد.
pages.confirm.heading:
  Confirm your subscription.: أكد اشتراكك.
pages.confirm.lead:
  Press the button, and we will send our newsletter to the address that received this link. You can unsubscribe at any time.: اضغط الزر لنرسل نشرتنا إلى العنوان الذي تلقى هذا الرابط. ويمكنك إلغاء الاشتراك متى شئت.
pages.subscribed.heading:
  You are subscribed.: تم اشتراكك.
pages.subscribed.lead:
  Thank you. Our next issue will come to your inbox.: شكرا لك. سيصل عددنا المقبل إلى بريدك.
pages.expired.heading:
  This link no longer works.: لم يعد هذا الرابط صالحا.
pages.expired.lead:
  It has expired, or part of it was lost on the way. Try the whole link from the email, or ask for a new one here. We send one a day at most.: انتهت صلاحيته أو سقط جزء منه. جرب الرابط كاملا كما ورد في الرسالة، أو اطلب رابطا جديدا من هنا. ولا نرسل أكثر من رابط واحد في اليوم.
pages.sent.heading:
  Check your inbox.: تفقّد بريدك.
pages.sent.lead:
  To subscribe, open the link that we have emailed you. We send it once a day at most, so look in your spam folder if it is missing.: افتح الرابط الذي أرسلناه إليك لإتمام الاشتراك. لا نرسله أكثر من مرة في اليوم، فإن لم تجده فابحث في مجلد الرسائل غير المرغوب فيها.
pages.invalid.heading:
  Check that address.: تحقق من العنوان.
pages.invalid.lead:
  We cannot send email to it as it stands, so nothing has been sent.: يتعذر الإرسال إلى العنوان بصيغته الحالية، ولذلك لم نرسل شيئا.
pages.limited.heading:
  Too many tries for now.: تجاوزت المحاولات الحد المسموح به.
pages.limited.lead:
  We limit these requests so that nobody's inbox can be flooded. Please try again in an hour.: نضع حدا لهذه الطلبات كي لا يُغرَق بريد أحد بالرسائل. يرجى المحاولة بعد ساعة.
pages.failed.heading:
  That did not go through.: لم يكتمل الطلب.
pages.failed.lead:
  We could not finish your request. It is safe to try again, or you can write to ${email}.: تعذر علينا إتمام طلبك. لا ضرر من إعادة المحاولة، ويمكنك أيضا مراسلتنا على ${email}.
pages.closed.heading:
  Subscriptions are closed.: الاشتراك مغلق.
pages.closed.lead:
  We are not taking email subscriptions at the moment, and have not kept your address. Our feed carries everything that we publish.: لا نستقبل اشتراكات بالبريد الإلكتروني حاليا، ولم نحتفظ بعنوانك. وتجد في خلاصة الموقع كل ما ننشره.
addressLabel:
  Your email address: بريدك الإلكتروني
sendButton:
  Send me a link: أرسلوا لي رابطا
confirmButton:
  Confirm subscription: تأكيد الاشتراك
onward.label:
  Back to Home: العودة إلى الرئيسية
