labels.reference:
  Reference: الرقم المرجعي
labels.name:
  Name: الاسم
labels.email:
  Email: البريد الإلكتروني
labels.phone:
  Phone: رقم الهاتف
labels.company:
  Company: جهة العمل
labels.service:
  Service: الخدمة
labels.message:
  Message: الرسالة
labels.noPhone:
  Not provided: غير مذكور
labels.noService:
  Not specified: غير محددة
labels.ticked:
  'Yes': نعم
labels.notTicked:
  'No': لا
confirmation.subject:
  Thank you for contacting ${company}: شكرا لتواصلك مع ${company}
confirmation.heading:
  Thank you, {name}.: شكرا لك، {name}.
confirmation.thanks:
  Thank you for contacting ${company}. Your message is with our consultants, and one of them will reply.: نشكر لك تواصلك مع ${company}. وصلت رسالتك إلى مستشارينا، وسيرد عليك أحدهم.
confirmation.copyHeading:
  What you sent us: نسخة مما أرسلته
confirmation.emergency:
  If you are dealing with a live incident, do not wait for our reply. Call the hotline.: إن كنت تواجه حادثة الآن فلا تنتظر ردنا، واتصل بخط الطوارئ.
confirmation.signature:
  ${company}, ${headquarters}: ${company}، ${headquarters}
confirmation.footnote:
  This address was entered in the contact form at ${domain}. If that was not you, ignore this email and do not follow any link in the message above.: أُدخل هذا العنوان في نموذج التواصل على ${domain}. إن لم تكن أنت من أدخله فتجاهل هذا البريد، ولا تفتح أي رابط في الرسالة أعلاه.
otherForms.subject:
  '${company}: {form}': '${company}: {form}'
otherForms.nameless:
  Thank you.: شكرا لك.
otherForms.thanks:
  We have received your details. Reply to this email if you have a question.: وصلتنا بياناتك. إن كان لديك سؤال فيمكنك الرد على هذا البريد.
otherForms.download:
  Download the file: نزّل الملف
otherForms.footnote:
  This address was entered in a form at ${domain}. If that was not you, you can ignore this email.: أُدخل هذا العنوان في نموذج على ${domain}. إن لم تكن أنت من أدخله فيمكنك تجاهل هذا البريد.
